import { fromBase64, MERGE_FIELDS, mergeFieldsIn, toBase64 } from '@hearthline/shared-api';
import type { Channel, Event } from '@hearthline/shared-api/events';
import type { AccountTx } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { type Message, sanitizeHtml } from '../delivery';
import { checkAttachments, checkRecording, keepFile } from '../documents';
import { type Account, listCustomFields } from '../identity';

export type MessageContent = Pick<Event, 'SMSContent' | 'EmailContent' | 'VoiceContent'>;

export function messageOf({ SMSContent, VoiceContent: voice, EmailContent: email }: MessageContent): Message {
  const recording = voice?.VoiceRecording;
  return {
    sms: SMSContent?.Content,
    voice: voice
      ? {
          text: recording ? `Recording: ${recording.FileName}` : voice.Content,
          recordingId: recording?.DocumentId,
          responses: voice.SurveyResponses,
          transferTo: voice.TransferToPhoneNumber ?? undefined,
        }
      : undefined,
    email: email
      ? {
          from: email.From,
          display: email.Display,
          replyTo: email.ReplyTo,
          subject: email.Subject,
          html: fromBase64(email.Content) ?? '',
          attachments: email.Attachments.map(({ DocumentId, FileName }) => ({
            id: DocumentId,
            name: FileName,
          })),
        }
      : undefined,
  };
}

export function mergeFieldsOf({ sms, voice, email }: Message): string[] {
  return mergeFieldsIn([sms, voice?.text, email?.subject, email?.html].join('\n'));
}

export async function unknownFieldsOf(tx: AccountTx, message: Message) {
  const known = [...MERGE_FIELDS, ...(await listCustomFields(tx)).map(({ FieldName }) => FieldName)];
  return { known, unknown: mergeFieldsOf(message).filter((name) => !known.includes(name)) };
}

export function channelsOf({ SMSContent, EmailContent, VoiceContent }: MessageContent): Channel[] {
  const used = [SMSContent && 'SMS', EmailContent && 'Email', VoiceContent && 'Voice'] as const;
  return used.filter((channel) => channel !== null);
}

/** The content with its HTML sanitized, once it is known that the account can send it. Nothing is stored. */
export async function checkContent(tx: AccountTx, content: MessageContent, account: Account) {
  if ((content.SMSContent || content.VoiceContent) && !account.phone_number)
    throw badRequest('This account has no phone number yet, so it cannot send texts or calls.');
  return checkWriting(tx, content);
}

/** Sanitized HTML with no word and no picture. */
const isBlank = (html: string) =>
  !html.includes('<img') && html.replace(/<[^<>]*>|&nbsp;/g, '').trim() === '';

/** The same for content that is only kept, which needs no phone number yet. */
export async function checkWriting(tx: AccountTx, content: MessageContent): Promise<MessageContent> {
  const message = messageOf(content);
  const { known, unknown } = await unknownFieldsOf(tx, message);
  if (unknown[0]) throw badRequest(`$$${unknown[0]}$$ is not a merge field. Use one of ${known.join(', ')}.`);

  const html = message.email && sanitizeHtml(message.email.html).trim();
  if (html !== undefined && isBlank(html)) throw badRequest('Content is required', 'EmailContent.Content');
  return checkFiles(tx, content, html ?? '');
}

/** The content with `safeHtml` as its e-mail's body, once its attachments and recording are known to be usable. */
export async function checkFiles(tx: AccountTx, content: MessageContent, safeHtml: string) {
  const { SMSContent, VoiceContent, EmailContent: email } = content;
  await checkAttachments(tx, email?.Attachments ?? []);
  if (VoiceContent?.VoiceRecording) await checkRecording(tx, VoiceContent.VoiceRecording);
  return { SMSContent, VoiceContent, EmailContent: email && { ...email, Content: toBase64(safeHtml) } };
}

/** Checked content as it is stored, with each file a document. */
export async function keepFiles(tx: AccountTx, content: MessageContent): Promise<MessageContent> {
  const { SMSContent, VoiceContent, EmailContent } = content;
  const Attachments = [];
  for (const file of EmailContent?.Attachments ?? [])
    Attachments.push(await keepFile(tx, file, 'attachment'));
  const VoiceRecording = VoiceContent?.VoiceRecording
    ? await keepFile(tx, VoiceContent.VoiceRecording, 'recording')
    : null;
  return {
    SMSContent,
    VoiceContent: VoiceContent && { ...VoiceContent, VoiceRecording },
    EmailContent: EmailContent && { ...EmailContent, Attachments },
  };
}
