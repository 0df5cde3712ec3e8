/** The GSM 03.38 alphabet. One character outside it turns the whole text into UCS-2. */
const BASIC =
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà';
/** These take two places each. */
const EXTENDED = '\f^{}\\[~]|€';

const isGsm = (text: string) => [...text].every((one) => BASIC.includes(one) || EXTENDED.includes(one));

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
  const sizes = [...text].map((one) => (isPlain && EXTENDED.includes(one) ? 2 : one.length));
  const [alone, inChain] = isPlain ? [160, 153] : [70, 67];
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total <= alone) return Math.sign(total);
  // A character is never split between two segments.
  let [segments, used] = [1, 0];
  for (const size of sizes)
    [segments, used] = used + size > inChain ? [segments + 1, size] : [segments, used + size];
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
