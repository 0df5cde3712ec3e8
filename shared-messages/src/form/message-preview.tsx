import { Slot } from '@hearthline/platform';
import { channelsOfTemplate } from '@hearthline/shared-api/content';
import { CONFIRMATION, fillBlanks, replyInstructions } from '@hearthline/shared-api/events';
import {
  answersOf,
  asksToConfirm,
  goesNow,
  isDate,
  isSeries,
  isSurvey,
  watchesDates,
} from '../values/message-values';
import { writtenOf } from '../values/plain-words';
import type { FormProps } from './use-message-form';
import { useNextDates } from './use-next-dates';

/** The message as it will arrive: its blanks filled, with the date on which it goes, and ending with how to answer. */
export function MessagePreview({ form }: FormProps) {
  const { values } = form;
  const { GroupIds, ProfileIds, SourceLanguage, StartDate } = values;
  const next = useNextDates(form).data?.Dates[0]?.slice(0, 10);
  const hasDate = isDate(StartDate) && !goesNow(values) && !watchesDates(values);
  const value = fillBlanks(writtenOf(values), values.blanks);
  const question = isSurvey(values) ? { choices: answersOf(values) } : asksToConfirm(values) && CONFIRMATION;
  if (question && question.choices.length > 0) {
    value.SMSContent = {
      Content: `${value.SMSContent.Content}\n${replyInstructions(question, SourceLanguage)}`,
    };
    value.VoiceContent = { ...value.VoiceContent, SurveyResponses: question.choices };
  }
  return (
    <Slot
      id="message-preview@1"
      props={{
        channels: channelsOfTemplate(values),
        value,
        language: SourceLanguage,
        location: values.Location,
        date: isSeries(values) ? next : hasDate ? StartDate : undefined,
        recipients: { GroupIds, ProfileIds },
      }}
    />
  );
}
