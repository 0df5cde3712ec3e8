import { type Channel, fromBase64, MERGE_FIELDS, mergeFieldsIn, toBase64 } from '@hearthline/shared-api';
import type { AccountTx } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { type Message, sanitiseHtml } from '../delivery';
import { checkAttachments, checkRecording, keepFile } from '../documents';
import { type Account, listCustomFields } from '../identity';
import type { EventContent } from './tables';

export function messageOf({ SMSContent, VoiceContent: voice, EmailContent: email }: EventContent): Message {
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

export function channelsOf({ SMSContent, EmailContent, VoiceContent }: EventContent): Channel[] {
  const used = [SMSContent && 'SMS', EmailContent && 'Email', VoiceContent && 'Voice'] as const;
  return used.filter((channel) => channel !== null);
}

/** The content with its HTML sanitised, once it is known that the account can send it. Nothing is stored. */
export async function checkContent(
  tx: AccountTx,
  { SMSContent, VoiceContent, EmailContent }: EventContent,
  account: Account,
): Promise<EventContent> {
  const message = messageOf({ SMSContent, VoiceContent, EmailContent });
  if ((message.sms || message.voice) && !account.phone_number)
    throw badRequest('This account has no phone number yet, so it cannot send texts or calls.');

  const known = [...MERGE_FIELDS, ...(await listCustomFields(tx)).map(({ FieldName }) => FieldName)];
  const unknown = mergeFieldsOf(message).find((name) => !known.includes(name));
  if (unknown) throw badRequest(`$$${unknown}$$ is not a merge field. Use one of ${known.join(', ')}.`);

  const html = message.email && sanitiseHtml(message.email.html).trim();
  if (html === '') throw badRequest('Content is required', 'EmailContent.Content');
  await checkAttachments(tx, EmailContent?.Attachments ?? []);
  if (VoiceContent?.VoiceRecording) await checkRecording(tx, VoiceContent.VoiceRecording);
  return {
    SMSContent,
    VoiceContent,
    EmailContent: EmailContent && { ...EmailContent, Content: toBase64(html ?? '') },
  };
}

/** Checked content as it is stored, with each file a document. */
export async function keepFiles(
  tx: AccountTx,
  { SMSContent, VoiceContent, EmailContent }: EventContent,
): Promise<EventContent> {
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
