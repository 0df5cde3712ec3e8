import { Slot } from '@hearthline/platform';
import { channelsOfTemplate } from '@hearthline/shared-api/content';
import { CONFIRMATION, fillBlanks, replyInstructions } from '@hearthline/shared-api/events';
import { answersOf, asksToConfirm, type EventValues, isSurvey } from '../event-values';

/** The message as it will arrive: its blanks filled, and ending with how to answer. */
export function EventPreview({ values }: { values: EventValues }) {
  const { SMSContent, VoiceContent, EmailContent, GroupIds, ProfileIds, SourceLanguage } = values;
  const value = fillBlanks({ SMSContent, VoiceContent, EmailContent }, values.blanks);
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
        recipients: { GroupIds, ProfileIds },
      }}
    />
  );
}
