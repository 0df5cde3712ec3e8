import * as v from 'valibot';
import { oneOf, requiredText } from '../fields';
import { fromBase64 } from '../rules/base64-text';
import { isEmailAddress } from '../rules/email-address';
import { hasEmoji } from '../rules/emoji';
import { isOnlyMergeFields } from '../rules/merge-fields';

export const CHANNELS = ['Voice', 'SMS', 'Email'] as const;
export type Channel = (typeof CHANNELS)[number];

export const MAX_TEXT_LENGTH = 600;
const MAX_EMAIL_BASE64_LENGTH = 700_000;

export const MessageText = requiredText(
  'Content Required',
  MAX_TEXT_LENGTH,
  `Content must not exceed ${MAX_TEXT_LENGTH} characters`,
);

export const SMSContent = v.object({ Content: MessageText });

export const VoiceContent = v.object({
  VoiceType: v.nullish(oneOf('VoiceType', ['TextToSpeech']), 'TextToSpeech'),
  Content: v.pipe(
    MessageText,
    v.check((text) => !hasEmoji(text), 'Content can not include emojis'),
    v.check((text) => !isOnlyMergeFields(text), 'The Voice Content cannot contain merge fields only'),
  ),
});

function senderAddress(missing: string, invalid: string) {
  return v.pipe(requiredText(missing, 64, invalid), v.check(isEmailAddress, invalid));
}

export const EmailSender = v.object({
  Display: requiredText(
    "Sender's Display Name is required",
    255,
    "Sender's Display Name must not exceed 255 characters",
  ),
  From: senderAddress("Sender's Email is required", "Sender's Email is invalid."),
  ReplyTo: senderAddress('Reply-To Email is required', 'Reply-To Email is invalid.'),
});

export const EmailContent = v.object({
  ...EmailSender.entries,
  Subject: requiredText('Subject is required', 128, 'Subject must not exceed 128 characters'),
  /** Base64 of the HTML. */
  Content: v.pipe(
    requiredText('Content is required', MAX_EMAIL_BASE64_LENGTH, 'The e-mail content must not exceed 500 kB'),
    v.check((encoded) => fromBase64(encoded) !== null, 'The e-mail content must be base64 of UTF-8 text'),
    v.check((encoded) => fromBase64(encoded)?.trim() !== '', 'Content is required'),
  ),
  Attachments: v.nullish(v.pipe(v.array(v.unknown()), v.maxLength(0, 'Attachments cannot be sent'))),
});

export type SMSContent = v.InferOutput<typeof SMSContent>;
export type VoiceContent = v.InferOutput<typeof VoiceContent>;
export type EmailContent = v.InferOutput<typeof EmailContent>;
