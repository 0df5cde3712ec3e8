import { fromBase64, hasEmoji, isOnlyMergeFields, textToHtml, toBase64 } from '@hearthline/shared-api';
import { type ContentDraft, contentOfTemplate, type TemplateContent } from '@hearthline/shared-api/content';
import { type Event, fillBlanks, MAX_TEXT_LENGTH, NO_SUBJECT } from '@hearthline/shared-api/events';
import type { MessageValues } from './message-values';

/** A broadcast's words, which every channel says alike. */
export interface PlainWords {
  Subject: string;
  Content: string;
}

export const BROADCAST_SUBJECT_LENGTH = 128;
export const BROADCAST_CONTENT_LENGTH = 472;
/** The Category of an event that New Broadcast made. */
export const BROADCAST_CATEGORY = 'Broadcast';
const UNNAMED = 'New Broadcast';
const NAME_LENGTH = 50;

const trimmed = ({ Subject, Content }: PlainWords) => ({ Subject: Subject.trim(), Content: Content.trim() });

/** What a text shows and a call says. */
function textOf(words: PlainWords): string {
  const { Subject, Content } = trimmed(words);
  return Subject ? `${Subject}: ${Content}` : Content;
}

export function nameOfBroadcast(words: PlainWords, isEmergency: boolean, today: string): string {
  // The cut may fall inside a character that takes two code units.
  const name = trimmed(words)
    .Subject.slice(0, NAME_LENGTH)
    .replace(/\p{Cs}$/u, '')
    .trim();
  return name || `${isEmergency ? 'Urgent message' : UNNAMED} - ${today}`;
}

function contentOfWords(
  words: PlainWords,
  usualSubject: string,
  sender = { Display: '', From: '', ReplyTo: '' },
): ContentDraft {
  const { Subject, Content } = trimmed(words);
  return {
    SMSContent: { Content: textOf(words) },
    VoiceContent: {
      VoiceType: 'TextToSpeech',
      Content: textOf(words),
      VoiceRecording: null,
      SurveyResponses: [],
      TransferToPhoneNumber: null,
    },
    EmailContent: {
      ...sender,
      Subject: Subject || usualSubject,
      Content: toBase64(textToHtml(Content)),
      Attachments: [],
    },
  };
}

/** Every channel's content, before its blanks are filled. */
export function writtenOf({
  plain,
  IsEmergency,
  SMSContent,
  VoiceContent,
  EmailContent,
}: MessageValues): ContentDraft {
  return plain
    ? contentOfWords(plain, IsEmergency ? 'Emergency' : NO_SUBJECT, EmailContent)
    : { SMSContent, VoiceContent, EmailContent };
}

/** A mail's words, with a line for each paragraph. */
export function wordsOfMail({ Content }: { Content: string }): string {
  const html = (fromBase64(Content) ?? '').replace(/<br[^<>]*>|<\/(p|li|h\d|div)>/gi, '\n');
  return new DOMParser().parseFromString(html, 'text/html').body.textContent.trim();
}

/** The one wording that gives exactly this content, if there is one. `Name` tells a subject from a colon in the words. */
export function plainWordsOf(
  message: TemplateContent & Pick<Event, 'Name' | 'VoiceMessageType'>,
): PlainWords | null {
  const { SMSContent: sms, VoiceContent: voice, EmailContent: email } = contentOfTemplate(message);
  const isCallPlain =
    voice?.VoiceType === 'TextToSpeech' &&
    voice.SurveyResponses.length === 0 &&
    !voice.TransferToPhoneNumber &&
    message.VoiceMessageType === 'Broadcast';
  if ((voice && !isCallPlain) || email?.Attachments.length) return null;

  const text = (sms ?? voice)?.Content ?? '';
  const colon = text.startsWith(message.Name) ? text.indexOf(': ', message.Name.length) : -1;
  const isSubject = colon === message.Name.length || (colon > 0 && message.Name.length >= NAME_LENGTH - 2);
  const words = email
    ? { Subject: email.Subject === NO_SUBJECT ? '' : email.Subject, Content: wordsOfMail(email) }
    : { Subject: isSubject ? text.slice(0, colon) : '', Content: isSubject ? text.slice(colon + 2) : text };
  const saysTheSame =
    [sms, voice].every((one) => !one || one.Content === textOf(words)) &&
    (!email || isOnlyLines(fromBase64(email.Content) ?? ''));
  return saysTheSame && words.Content.length <= BROADCAST_CONTENT_LENGTH ? words : null;
}

const isOnlyLines = (html: string) => /^<p>([^<>]|<br \/>)*<\/p>$/.test(html);

/** Whether New Broadcast made it. One without that Category is known by its shape. */
export function isBroadcast(event: Event): boolean {
  if (event.RRule || event.EventType !== 'Announcements') return false;
  if (event.Category === BROADCAST_CATEGORY) return true;
  const words = plainWordsOf(event);
  return words !== null && event.Name.startsWith(nameOfBroadcast(words, false, ''));
}

/** The words of the text, or else of the call or the mail. */
function firstWordsOf({ SMSContent, VoiceContent, EmailContent }: TemplateContent): PlainWords {
  const text = SMSContent?.Content || VoiceContent?.Content;
  if (text || !EmailContent) return { Subject: '', Content: text ?? '' };
  return { Subject: EmailContent.Subject, Content: wordsOfMail(EmailContent) };
}

/** The changes that give every channel the same words. */
export function asPlainWords(values: MessageValues): Partial<MessageValues> {
  const content = fillBlanks(contentOfTemplate(values), values.blanks);
  // A text gets the community's name in any case, ahead of the subject.
  const Content = firstWordsOf(content).Content.replace(/^\$\$CommunityName\$\$: /, '');
  return { plain: { Subject: content.EmailContent?.Subject ?? '', Content }, VoiceMessageType: 'Broadcast' };
}

/** A message whose unused channels, still switched off, are ready with the words of the others. */
export function withUnwrittenChannels(message: Parameters<typeof contentOfTemplate>[0]) {
  const { SMSContent: sms, VoiceContent: voice, EmailContent: email } = contentOfTemplate(message);
  const made = contentOfWords(
    firstWordsOf({ SMSContent: sms, VoiceContent: voice, EmailContent: email }),
    NO_SUBJECT,
  );
  return {
    SMSContent: sms ?? made.SMSContent,
    VoiceContent: voice ?? made.VoiceContent,
    EmailContent: email ?? made.EmailContent,
    smsSelected: Boolean(sms),
    voiceSelected: Boolean(voice),
    emailSelected: Boolean(email),
    ...(!voice && { VoiceMessageType: 'Broadcast' as const }),
  };
}

/** The changes that give each channel its own copy of the words. */
export function asSeparateWords(values: MessageValues, today: string): Partial<MessageValues> {
  const { plain, Name } = values;
  return plain
    ? { ...writtenOf(values), plain: null, Name: Name || nameOfBroadcast(plain, false, today) }
    : {};
}

function problemOfContent(words: PlainWords, isTextOrCall: boolean): string | undefined {
  const { Content } = trimmed(words);
  if (!Content) return 'Content Required';
  if (Content.length > BROADCAST_CONTENT_LENGTH)
    return `Content must not exceed ${BROADCAST_CONTENT_LENGTH} characters`;
  if (hasEmoji(Content)) return 'Content can not include emojis';
  if (isOnlyMergeFields(Content)) return 'Content cannot contain merge fields only';
  if (isTextOrCall && textOf(words).length > MAX_TEXT_LENGTH)
    return `Subject and content together must not exceed ${MAX_TEXT_LENGTH - 2} characters in a text or call`;
}

function problemOfSubject(words: PlainWords): string | undefined {
  const { Subject } = trimmed(words);
  if (Subject.length > BROADCAST_SUBJECT_LENGTH)
    return `Subject must not exceed ${BROADCAST_SUBJECT_LENGTH} characters`;
  if (hasEmoji(Subject)) return 'Subject can not include emojis';
}

export function problemsOfPlainWords(words: PlainWords, isTextOrCall: boolean): Record<string, string> {
  const [Subject, Content] = [problemOfSubject(words), problemOfContent(words, isTextOrCall)];
  return { ...(Subject && { Subject }), ...(Content && { Content }) };
}
