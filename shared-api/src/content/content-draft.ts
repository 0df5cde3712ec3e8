import * as v from 'valibot';
import { MAX_EMAIL_BASE64_LENGTH } from '../events/content';
import { MAX_ATTACHMENTS, MessageFile, TOO_MANY_ATTACHMENTS } from '../events/files';
import { oneOf } from '../fields';

/** Far past every limit of a finished message, so that a draft keeps what was typed. */
const text = v.nullish(v.pipe(v.string(), v.maxLength(10_000, 'The text is far too long')), '');

/** Each channel's content while it is being written: every field is there, and none is judged yet. */
export const ContentDraft = v.object({
  SMSContent: v.object({ Content: text }),
  VoiceContent: v.object({
    VoiceType: v.nullish(oneOf('VoiceType', ['TextToSpeech', 'Recording']), 'TextToSpeech'),
    Content: text,
    VoiceRecording: v.nullish(MessageFile, null),
    SurveyResponses: v.nullish(
      v.pipe(
        v.array(
          v.object({
            Keypress: v.pipe(v.nullish(v.union([v.string(), v.number()]), ''), v.transform(String)),
            Response: text,
          }),
        ),
        v.maxLength(10, 'There can be at most 10 keypress answers'),
      ),
      [],
    ),
    TransferToPhoneNumber: v.nullish(text.wrapped, null),
  }),
  EmailContent: v.object({
    Display: text,
    From: text,
    ReplyTo: text,
    Subject: text,
    /** Base64 of the HTML. */
    Content: v.nullish(
      v.pipe(v.string(), v.maxLength(MAX_EMAIL_BASE64_LENGTH, 'The e-mail content must not exceed 500 kB')),
      '',
    ),
    Attachments: v.nullish(
      v.pipe(v.array(MessageFile), v.maxLength(MAX_ATTACHMENTS, TOO_MANY_ATTACHMENTS)),
      [],
    ),
  }),
});
export type ContentDraft = v.InferOutput<typeof ContentDraft>;

/** The field that holds each channel's content. */
export const CONTENT_OF = { SMS: 'SMSContent', Voice: 'VoiceContent', Email: 'EmailContent' } as const;

/** What an editor starts with. The sender is the account's, from the user's information. */
export function emptyContent(sender: {
  SenderDisplayName: string;
  SenderEmailAddress: string;
  ReplyToEmailAddress: string;
}): ContentDraft {
  return v.parse(ContentDraft, {
    SMSContent: {},
    VoiceContent: {},
    EmailContent: {
      Display: sender.SenderDisplayName,
      From: sender.SenderEmailAddress,
      ReplyTo: sender.ReplyToEmailAddress,
    },
  });
}
