import * as v from 'valibot';
import { defineCall } from '../call';
import { EmailContent, SMSContent, VoiceContent } from '../events/content';
import { oneOf, optionalText } from '../fields';
import { calendarDate } from '../rules/calendar-date';
import { LANGUAGES } from '../rules/languages';
import { OptionalPhone } from '../rules/phone';

/** Any one of these lets a user write a message somewhere. */
export const WRITING_PERMISSIONS = [
  'Calendar Announcement:Create',
  ...['Templates', 'Library'].flatMap((one) => [`${one}:Create`, `${one}:Update`]),
];

const words = (max: number) =>
  v.optional(v.pipe(v.string(), v.maxLength(max, 'The text is too long to preview')), '');
const Words = v.object({
  Sms: words(10_000),
  Voice: words(10_000),
  Subject: words(10_000),
  Html: words(600_000),
});

const setting = {
  SourceLanguage: v.nullish(oneOf('SourceLanguage', LANGUAGES), 'English'),
  Location: optionalText('Location', 200),
  /** The day on which it will go, for the Date merge field. Without it, today. */
  Date: v.nullish(calendarDate('Date')),
};

const PreviewRequest = v.object({
  ...setting,
  ...Words.entries,
  /** Without one, the caller stands in. */
  ProfileId: v.nullish(v.string()),
  /** Asks the language model for the recipient's language. The send then uses the same translation. */
  Translate: v.optional(v.boolean(), false),
});
export type PreviewRequest = v.InferOutput<typeof PreviewRequest>;

export const previewContent = defineCall({
  method: 'POST',
  path: '/api/v2/content/preview',
  summary: 'Words as one recipient would get them: merged, sanitized and, if asked, translated.',
  body: PreviewRequest,
  response: v.object({
    Sms: v.string(),
    Voice: v.string(),
    Subject: v.string(),
    Html: v.string(),
    /** The language of these words, which is the source's unless all of them were translated. */
    Language: v.picklist(LANGUAGES),
    /** The recipient reads another language, and a send would translate for them. */
    WouldTranslate: v.boolean(),
    UnknownFields: v.array(v.string()),
  }),
});

const TestRequest = v.object({
  ...setting,
  SMSContent: v.nullish(SMSContent, null),
  VoiceContent: v.nullish(VoiceContent, null),
  EmailContent: v.nullish(EmailContent, null),
  /** The caller's own phone, for a text or a call. A mail goes to their own address. */
  PhoneNumber: OptionalPhone,
});
export type TestRequest = v.InferOutput<typeof TestRequest>;

export const sendTest = defineCall({
  method: 'POST',
  path: '/api/v2/content/test',
  summary: 'Send content to the caller, marked as a test. A user may send 10 in 10 minutes.',
  body: TestRequest,
  response: v.object({ SentTo: v.array(v.string()) }),
});
