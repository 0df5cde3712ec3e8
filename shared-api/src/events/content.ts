import * as v from 'valibot';
import { oneOf, requiredText } from '../fields';
import { fromBase64 } from '../rules/base64-text';
import { isEmailAddress } from '../rules/email-address';
import { hasEmoji } from '../rules/emoji';
import { isOnlyMergeFields } from '../rules/merge-fields';
import { OptionalPhone } from '../rules/phone';
import { MAX_ATTACHMENTS, MessageFile, TOO_MANY_ATTACHMENTS } from './files';

export const CHANNELS = ['Voice', 'SMS', 'Email'] as const;
export type Channel = (typeof CHANNELS)[number];

export const MAX_TEXT_LENGTH = 600;
export const MAX_SUBJECT_LENGTH = 128;
/** The subject of a broadcast's mail that was given none. */
export const NO_SUBJECT = 'No subject';
export const MAX_EMAIL_BASE64_LENGTH = 700_000;

export const MessageText = requiredText(
  'Content Required',
  MAX_TEXT_LENGTH,
  `Content must not exceed ${MAX_TEXT_LENGTH} characters`,
);

export const SMSContent = v.object({ Content: MessageText });

const SpokenText = v.pipe(
  MessageText,
  v.check((text) => !hasEmoji(text), 'Content can not include emojis'),
  v.check((text) => !isOnlyMergeFields(text), 'The Voice Content cannot contain merge fields only'),
);

const KEYPRESS = 'Invalid Keypress answer';
export const KEYPRESS_ANSWER_LENGTH = 100;

/** An answer without its key takes that of its place: 1 to 9, then 0. An empty one is left out. */
export const SurveyResponses = v.pipe(
  v.array(
    v.object({
      Keypress: v.nullish(
        v.pipe(v.union([v.number(), v.string()], KEYPRESS), v.transform(String), v.regex(/^\d$/, KEYPRESS)),
      ),
      Response: v.nullish(
        v.pipe(v.string(KEYPRESS), v.trim(), v.maxLength(KEYPRESS_ANSWER_LENGTH, KEYPRESS)),
        '',
      ),
    }),
    KEYPRESS,
  ),
  v.maxLength(10, 'There can be at most 10 keypress answers'),
  v.transform((answers) =>
    answers
      .map(({ Keypress, Response }, at) => ({ Keypress: Keypress ?? String((at + 1) % 10), Response }))
      .filter(({ Response }) => Response),
  ),
  v.check(
    (answers) => new Set(answers.map(({ Keypress }) => Keypress)).size === answers.length,
    'Two answers have the same key',
  ),
);

export const VoiceContent = v.pipe(
  v.object({
    VoiceType: v.nullish(oneOf('VoiceType', ['TextToSpeech', 'Recording']), 'TextToSpeech'),
    Content: v.nullish(v.pipe(v.string('Content Required'), v.trim()), ''),
    VoiceRecording: v.nullish(MessageFile, null),
    SurveyResponses: v.nullish(SurveyResponses, []),
    TransferToPhoneNumber: v.pipe(
      OptionalPhone,
      v.transform((digits) => digits || null),
    ),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const input = dataset.value;
    const { VoiceType, VoiceRecording: file, Content } = input;
    const refuse = (key: 'Content' | 'VoiceRecording', message: string) =>
      addIssue({ message, path: [{ type: 'object', origin: 'value', input, key, value: input[key] }] });
    if (VoiceType === 'Recording') {
      if (!file?.Data && !file?.DocumentId) refuse('VoiceRecording', 'A recording is required');
      return;
    }
    const [issue] = v.safeParse(SpokenText, Content).issues ?? [];
    if (issue) refuse('Content', issue.message);
  }),
  v.transform((voice) =>
    voice.VoiceType === 'Recording' ? { ...voice, Content: '' } : { ...voice, VoiceRecording: null },
  ),
);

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
  Subject: requiredText(
    'Subject is required',
    MAX_SUBJECT_LENGTH,
    `Subject must not exceed ${MAX_SUBJECT_LENGTH} characters`,
  ),
  /** Base64 of the HTML. */
  Content: v.pipe(
    requiredText('Content is required', MAX_EMAIL_BASE64_LENGTH, 'The e-mail content must not exceed 500 kB'),
    v.check((encoded) => fromBase64(encoded) !== null, 'The e-mail content must be base64 of UTF-8 text'),
    v.check((encoded) => fromBase64(encoded)?.trim() !== '', 'Content is required'),
  ),
  Attachments: v.nullish(
    v.pipe(
      v.array(MessageFile),
      v.maxLength(MAX_ATTACHMENTS, TOO_MANY_ATTACHMENTS),
      // A name that is there already is skipped.
      v.transform((files) =>
        files.filter((file, at) => files.findIndex(({ FileName }) => FileName === file.FileName) === at),
      ),
    ),
    [],
  ),
});

export type SMSContent = v.InferOutput<typeof SMSContent>;
export type VoiceContent = v.InferOutput<typeof VoiceContent>;
export type EmailContent = v.InferOutput<typeof EmailContent>;
