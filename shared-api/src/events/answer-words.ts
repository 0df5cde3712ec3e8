/**
 * A text in lower case, without accents or punctuation. A question mark stays, since "Fish?" asks and does not answer,
 * and so does what is part of a number: -1, .5 and 1/5 are not 1 or 5.
 */
export const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\p{Emoji_Modifier}'’]/gu, '')
    .replace(/\s+/g, ' ')
    .replace(
      /(\p{Pd} ?\d|[.,/:]\d)|(?!\?)\p{P}/gu,
      (_, partOfNumber?: string) => partOfNumber?.replace(' ', '') ?? ' ',
    )
    .replace(/ +/g, ' ')
    .trim();

/** Any other emoji may say what the words do not, so a person must see it. */
const FRIENDLY = /[👍👌🙂😊☺😀😃😄😁🥰❤♥💕🙏✅✔✓]/gu;
const COURTESY = /(?: |^)(please|pls|(thanks|thank you)( (so|very) much)?|thx|gracias|por favor)(?= |$)/g;
const SAME_AS = new Map(
  Object.entries({ y: 'yes', yeah: 'yes', yep: 'yes', yup: 'yes', n: 'no', nope: 'no', okay: 'ok' }),
);

/** The same, without what people add to be polite, and with one spelling each of yes, no and OK. */
export const gistOf = (text: string) =>
  wordsOf(text)
    .replace(FRIENDLY, ' ')
    .replace(COURTESY, '')
    .split(' ')
    .flatMap((word) => SAME_AS.get(word) ?? (word || []))
    .join(' ');
