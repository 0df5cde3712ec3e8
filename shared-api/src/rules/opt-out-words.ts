const STOP_WORDS = [
  'stop',
  'stopall',
  'unsubscribe',
  'cancel',
  'end',
  'quit',
  'revoke',
  'optout',
  'pleasestop',
];
const START_WORDS = ['start', 'unstop', 'yes'];

/** A keyword is the whole text, whatever its case, spaces and punctuation. */
export function keywordOf(text: string): 'stop' | 'start' | undefined {
  const word = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '');
  return STOP_WORDS.includes(word) ? 'stop' : START_WORDS.includes(word) ? 'start' : undefined;
}
