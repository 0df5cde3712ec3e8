import { textToHtml, toBase64, withoutEmoji } from '@hearthline/shared-api';
import type { Channel, NewEvent } from '@hearthline/shared-api/events';
import type { Account } from '../identity';
import { messageOf } from '../content';
import { mailAsText } from './mail-as-text';
import type { EventContent } from './tables';

function writtenText(
  content: EventContent,
  { Name, Description }: Pick<NewEvent, 'Name' | 'Description'>,
  channel: 'SMS' | 'Voice',
): string {
  const { sms, voice, email } = messageOf(content);
  if (sms) return sms;
  if (voice && content.VoiceContent?.VoiceType === 'TextToSpeech') return voice.text;
  if (email) return mailAsText(email, channel);
  return `Emergency: ${Name}. ${Description || 'Please answer our call, or call us.'}`;
}

/** Nobody can note down a whole web address from a call, so only its site is spoken. */
const withSitesOnly = (text: string) =>
  text.replace(/\b(?:https?:\/\/(?:www\.)?|www\.)([\w.-]*\w)(?:[/?#:]\S*[^\s.,;:!?)\]])?\/?/gi, '$1');

/** An emergency uses every channel. What was not written for one is made from what was written for another. */
export function withEveryChannel(
  content: EventContent,
  event: Pick<NewEvent, 'Name' | 'Description'>,
  account: Account,
): { content: EventContent; derived: { Channel: Channel; Text: string }[] } {
  const text = writtenText(content, event, 'SMS');
  const spoken = withSitesOnly(withoutEmoji(writtenText(content, event, 'Voice')));
  const derived = [
    ...(content.SMSContent ? [] : [{ Channel: 'SMS' as const, Text: text }]),
    ...(content.VoiceContent ? [] : [{ Channel: 'Voice' as const, Text: spoken }]),
    ...(content.EmailContent ? [] : [{ Channel: 'Email' as const, Text: text }]),
  ];
  return {
    derived,
    content: {
      SMSContent: content.SMSContent ?? { Content: text },
      VoiceContent: content.VoiceContent ?? {
        VoiceType: 'TextToSpeech',
        Content: spoken,
        VoiceRecording: null,
        SurveyResponses: [],
        TransferToPhoneNumber: null,
      },
      EmailContent: content.EmailContent ?? {
        Display: account.sender_display_name || account.name,
        From: account.sender_email,
        ReplyTo: account.reply_to_email || account.sender_email,
        Subject: `Emergency: ${event.Name}`,
        Content: toBase64(textToHtml(text)),
        Attachments: [],
      },
    },
  };
}
