// At this sensitivity "nunez" equals "Núñez" and "lukasz" equals "Łukasz".
const collator = new Intl.Collator('en', { sensitivity: 'base' });

const lettersAndDigits = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');

function contains(text: string, word: string): boolean {
  for (let start = 0; start + word.length <= text.length; start++) {
    if (collator.compare(text.slice(start, start + word.length), word) === 0) return true;
  }
  return false;
}

/** Whether every word of the search is part of one of the texts. */
export function matchesSearch(search: string, texts: string[]): boolean {
  const words = search.split(/\s+/).map(lettersAndDigits).filter(Boolean);
  return words.every((word) => texts.some((text) => contains(lettersAndDigits(text), word)));
}
