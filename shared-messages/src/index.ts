export { ForecastView } from './forecast/forecast-view';
export { MessageForecast } from './forecast/message-forecast';
export { BlanksFields } from './form/blanks-fields';
export { ContentFields } from './form/content-fields';
export { DeletedRecipients } from './form/deleted-recipients';
export { DetailsFields, LanguageField } from './form/details-fields';
export { FormNotices } from './form/form-notices';
export { MessagePreview } from './form/message-preview';
export { MessageSteps, NextStepButton } from './form/message-steps';
export { RadioRow } from './form/radio-row';
export { RecipientsField } from './form/recipients-field';
export { TextBox } from './form/text-box';
export { useLacksCommunityName } from './form/use-community-name';
export { useFirstProblem } from './form/use-first-problem';
export { type EventForm, type FormProps, type TemplateForm, useMessageForm } from './form/use-message-form';
export { useNextDates } from './form/use-next-dates';
export { useStartingPoint } from './form/use-starting-point';
export { STEPS, useSteps } from './form/use-steps';
export { ChannelWords } from './send/channel-words';
export { EmergencyConfirmation } from './send/emergency-confirmation';
export { SendFailure, SendStatus } from './send/send-status';
export { useRecipientNames } from './send/use-recipient-names';
export { resultsPath } from './send/results-path';
export { type SendFlow, useSendFlow } from './send/use-send-flow';
export { describeMoment, describeSeries } from './values/describe-timing';
export {
  asksToConfirm,
  contentOf,
  draftOf,
  goesNow,
  hasRecipients,
  isDate,
  isOnDemand,
  isReminder,
  isSeries,
  isSurvey,
  isTime,
  type MessageSource,
  type MessageValues,
  templateOf,
  valuesOf,
  weeklyOn,
} from './values/message-values';
export {
  asPlainWords,
  asSeparateWords,
  BROADCAST_CATEGORY,
  BROADCAST_CONTENT_LENGTH,
  BROADCAST_SUBJECT_LENGTH,
  isBroadcast,
  plainWordsOf,
  withUnwrittenChannels,
} from './values/plain-words';
export type { Problems } from './values/problems';
