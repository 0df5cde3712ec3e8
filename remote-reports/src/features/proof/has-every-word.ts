const fold = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}\s]/gu, '')
    .toLowerCase();

/** Whether each word of a search is in one of the texts, whatever its case, accents and punctuation. */
export function hasEveryWord(texts: string[], search: string): boolean {
  const all = fold(texts.join(' '));
  return fold(search)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
