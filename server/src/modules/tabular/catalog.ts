import { foldText } from '../../core/fold-text';

/** The columns that one kind of file can have, which is all that the reader knows of its purpose. */
export interface Catalog<Kind extends string = string> {
  labels: Map<Kind, string>;
  /** What the rows are, in the plural. */
  subject: string;
  /** A row of headings, shown to somebody whose file has none. */
  example: string;
  /** What each heading means, or null. `chosen` holds the meanings that the user picked, by position. */
  recognize(headings: string[], chosen?: Map<number, Kind | null>): (Kind | null)[];
  /** The columns that a file with these still needs. */
  missingFrom(kinds: (Kind | null)[]): Kind[];
  mayRepeat(kind: Kind): boolean;
  /** Whether the heading of such a column is itself a value, so that it must not be renamed. */
  keepsHeading?(kind: Kind): boolean;
}

/** The spelling under which headings are compared. */
export const headingKey = (heading: string) =>
  foldText(heading.slice(0, 100).replace(/\((optional|required|y\/n|yes\/no|[mdy/-]+)\)/i, '')).replace(
    /[^\p{L}\p{N}]/gu,
    '',
  ) || heading;

/** The keys of headings that are listed with commas. */
export const headingKeys = (headings: string) => headings.split(', ').map(headingKey);

/**
 * Gives no two columns one meaning. What the user chose comes first, then the clear headings; `take` then gives
 * a vaguer heading the first of its meanings that is still free.
 */
export function shareOutMeanings<Kind extends string>(
  labels: Map<Kind, string>,
  clearMeanings: (Kind[] | undefined)[],
  chosen: Map<number, Kind | null>,
) {
  const taken = new Set(chosen.values());
  const take = (meanings: Kind[] = []) => {
    const kind = meanings.find((meaning) => !taken.has(meaning) && labels.has(meaning));
    if (kind) taken.add(kind);
    return kind ?? null;
  };
  const clear = clearMeanings.map((meanings, at) =>
    chosen.has(at) ? (chosen.get(at) ?? null) : take(meanings),
  );
  return { clear, taken, take };
}
