/** ©, ® and ™ are pictographs to Unicode, but ordinary text to staff. */
export function hasEmoji(text: string): boolean {
  return /(?![©®™])[\p{Extended_Pictographic}\p{Regional_Indicator}\u{20E3}]/u.test(text);
}
