/** The GSM 03.38 alphabet. One character outside it turns the whole text into UCS-2. */
const BASIC =
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà';
/** These take two places each. */
const EXTENDED = '\f^{}\\[~]|€';

const inClass = (characters: string) => characters.replace(/[-\\\]^]/g, '\\$&');
const NOT_GSM = new RegExp(`[^${inClass(BASIC + EXTENDED)}]`);
const TAKES_TWO_PLACES = new RegExp(`[${inClass(EXTENDED)}]`, 'g');
const IS_PAIR = /^[\u{10000}-\u{10FFFF}]$/u;

const isGsm = (text: string) => !NOT_GSM.test(text);

const LOOKALIKES: [RegExp, string][] = [
  [/^[‘’‚‛′`´]$/, "'"],
  [/^[“”„‟″«»]$/, '"'],
  [/^[‐‑‒–—―−•·]$/, '-'],
  [/^…$/, '...'],
  [/^[\t\p{Zs}]$/u, ' '],
  [/^[\u200B\u2060\uFEFF\u00AD]$/, ''],
];

/** How many texts a carrier bills for this one. */
export function smsSegments(text: string): number {
  const isPlain = isGsm(text);
  // Each place becomes one UTF-16 unit, and a character that takes two places a surrogate pair.
  const places = isPlain ? text.replace(TAKES_TWO_PLACES, '\u{10000}') : text;
  const [alone, inChain] = isPlain ? [160, 153] : [70, 67];
  if (places.length <= alone) return Math.sign(places.length);
  let segments = 0;
  for (let end = 0; end < places.length; segments++) {
    end += inChain;
    // A character is never split between two segments.
    if (IS_PAIR.test(places.slice(end - 1, end + 1))) end -= 1;
  }
  return segments;
}

export interface CostlyCharacter {
  character: string;
  index: number;
  /** What can stand in its place. A letter has none, since dropping an accent can change a word. */
  plain?: string;
}

export function costlyCharacters(text: string): CostlyCharacter[] {
  if (isGsm(text)) return [];
  return [...new Intl.Segmenter().segment(text)]
    .filter(({ segment }) => !isGsm(segment))
    .map(({ segment: character, index }) => ({
      character,
      index,
      plain: /\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F/u.test(character)
        ? ''
        : LOOKALIKES.find(([pattern]) => pattern.test(character))?.[1],
    }));
}

/** Typographic punctuation becomes plain and emojis go. Letters stay. */
export function withPlainCharacters(text: string): string {
  return costlyCharacters(text).reduceRight(
    (result, { character, index, plain = character }) =>
      result.slice(0, index) + plain + result.slice(index + character.length),
    text,
  );
}
