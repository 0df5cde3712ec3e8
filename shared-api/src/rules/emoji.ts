/** ©, ® and ™ are pictographs to Unicode, but ordinary text to staff. */
const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Regional_Indicator}\u{20E3}]/u;
const EMOJI_PARTS = new RegExp(`${EMOJI.source}|\\p{Emoji_Modifier}|\\u{FE0F}|\\u{200D}`, 'gu');

export const hasEmoji = (text: string): boolean => EMOJI.test(text);

export const withoutEmoji = (text: string): string =>
  hasEmoji(text) ? text.replace(EMOJI_PARTS, '').replace(/ {2,}/g, ' ').trim() : text;
