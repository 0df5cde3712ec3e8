import { hasEmoji, withoutEmoji } from '@hearthline/shared-api';
import type { MessageValues } from './message-values';

const cleaned = <Texts extends object>(texts: Texts) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, withoutEmoji(text)])) as Texts;

/** The changes that remove every emoji that would be refused, if there is any. A text's and a mail's own may stay. */
export function withoutRefusedEmojis(values: MessageValues): Partial<MessageValues> | undefined {
  const { Name, Description, Location, plain, blanks, VoiceContent: voice, voiceSelected } = values;
  const naming = { Name, Description, Location };
  const isSpoken = voiceSelected && !plain && voice.VoiceType === 'TextToSpeech';
  const refused = [naming, plain, voiceSelected && blanks, isSpoken && [voice.Content]];
  if (!refused.some((texts) => texts && Object.values(texts).some(hasEmoji))) return undefined;
  return {
    ...cleaned(naming),
    plain: plain && cleaned(plain),
    ...(voiceSelected && { blanks: cleaned(blanks) }),
    ...(isSpoken && { VoiceContent: { ...voice, Content: withoutEmoji(voice.Content) } }),
  };
}
