import { saysNothing } from './read-cell';

export interface ListItem {
  text: string;
  /** Written in quotation marks, so it is one item whatever it holds. */
  isExact: boolean;
}

/** Several values in one cell, so that `splitList` gives them back. */
export const joinList = (items: string[]) =>
  items
    .map((item) =>
      /[|;,":*]/.test(item) || (item && saysNothing(item)) ? `"${item.replaceAll('"', '""')}"` : item,
    )
    .join(' | ');

/** Items keep their places: one that says nothing is empty. Google Contacts separates with `:::`. */
export function splitList(cell = ''): ListItem[] {
  if (cell === '') return [];
  const items = `${cell}|`.matchAll(/ ?(?:"((?:[^"]|"")*)" ?|(.*?))(?:[|;]|:::)/gy);
  return [...items].map(([, exact, plain = '']) =>
    exact === undefined
      ? { text: saysNothing(plain.trim()) ? '' : plain.trim(), isExact: false }
      : { text: exact.replaceAll('""', '"'), isExact: true },
  );
}
