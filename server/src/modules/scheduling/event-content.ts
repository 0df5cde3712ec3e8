import { type Channel, fromBase64, MERGE_FIELDS, mergeFieldsIn, toBase64 } from '@hearthline/shared-api';
import { badRequest } from '../../core/http/refusal';
import { type Message, sanitiseHtml } from '../delivery';
import type { Account } from '../identity';
import type { EventContent } from './tables';

export function messageOf({ SMSContent, VoiceContent, EmailContent: email }: EventContent): Message {
  return {
    sms: SMSContent?.Content,
    voice: VoiceContent?.Content,
    email: email
      ? {
          from: email.From,
          display: email.Display,
          replyTo: email.ReplyTo,
          subject: email.Subject,
          html: fromBase64(email.Content) ?? '',
        }
      : undefined,
  };
}

export function channelsOf({ SMSContent, EmailContent, VoiceContent }: EventContent): Channel[] {
  const used = [SMSContent && 'SMS', EmailContent && 'Email', VoiceContent && 'Voice'] as const;
  return used.filter((channel) => channel !== null);
}

/** The content as it is stored, once it is known that the account can send it. */
export function acceptContent(
  { SMSContent, VoiceContent, EmailContent }: EventContent,
  account: Account,
): EventContent {
  const { sms, voice, email } = messageOf({ SMSContent, VoiceContent, EmailContent });
  if ((sms || voice) && !account.phone_number) {
    throw badRequest('This account has no phone number yet, so it cannot send texts or calls.');
  }

  const known: readonly string[] = MERGE_FIELDS;
  const used = mergeFieldsIn([sms, voice, email?.subject, email?.html].join('\n'));
  const unknown = used.find((name) => !known.includes(name));
  if (unknown) throw badRequest(`$$${unknown}$$ is not a merge field. Use one of ${known.join(', ')}.`);

  const html = email && sanitiseHtml(email.html).trim();
  if (html === '') throw badRequest('Content is required', 'EmailContent.Content');
  return {
    SMSContent,
    VoiceContent,
    EmailContent: EmailContent && { ...EmailContent, Content: toBase64(html ?? '') },
  };
}
