import { fromBase64, toBase64 } from '../rules/base64-text';
import { textToHtml } from '../rules/text-to-html';

interface Words {
  SMSContent: { Content: string } | null;
  VoiceContent: { VoiceType: string; Content: string } | null;
  EmailContent: { Subject: string; Content: string } | null;
}

/** A blank, such as `[[time]]`, is filled by the sender. A merge field is filled from each recipient. */
const BLANK = /\[\[([^[\]\n]{1,200})\]\]/g;
const withoutTags = (html: string) => html.replace(/<[^<>]*>/g, '');

export function blanksIn({ SMSContent, VoiceContent, EmailContent }: Words): string[] {
  const words = [
    SMSContent?.Content,
    VoiceContent?.VoiceType === 'Recording' ? '' : VoiceContent?.Content,
    EmailContent?.Subject,
    withoutTags(fromBase64(EmailContent?.Content ?? '') ?? ''),
  ];
  return [...new Set(Array.from(words.join('\n').matchAll(BLANK), ([, name = '']) => name))];
}

export const unfilledBlanks = (words: Words) =>
  `Fill in ${blanksIn(words)
    .map((name) => `[[${name}]]`)
    .join(', ')} before sending.`;

/** A blank without a value stays, and so still blocks the send. */
export function fillBlanks<Content extends Words>(content: Content, values: Record<string, string>): Content {
  const fill = (text: string, isHtml = false) =>
    text.replace(BLANK, (blank, written: string) => {
      const name = isHtml ? withoutTags(written) : written;
      const value = Object.hasOwn(values, name) && values[name]?.replace(/\s+/g, ' ').trim();
      if (!value) return blank;
      return isHtml ? withoutTags(textToHtml(value)) : value;
    });
  const { SMSContent: sms, VoiceContent: voice, EmailContent: email } = content;
  return {
    ...content,
    SMSContent: sms && { ...sms, Content: fill(sms.Content) },
    VoiceContent: voice && { ...voice, Content: fill(voice.Content) },
    EmailContent: email && {
      ...email,
      Subject: fill(email.Subject),
      Content: toBase64(fill(fromBase64(email.Content) ?? '', true)),
    },
  };
}
