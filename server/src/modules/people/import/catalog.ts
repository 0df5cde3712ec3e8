import { foldText } from '../fold-text';

/** The columns that one kind of file can have, which is all that the reader knows of its purpose. */
export interface Catalog<Kind extends string = string> {
  labels: Map<Kind, string>;
  /** A row of headings, shown to somebody whose file has none. */
  example: string;
  /** What each heading means, or null. `chosen` is the user's word, by position. */
  recognize(headings: string[], chosen?: Map<number, Kind | null>): (Kind | null)[];
  /** The columns that a file with these still needs. */
  missingFrom(kinds: (Kind | null)[]): Kind[];
  mayRepeat(kind: Kind): boolean;
}

/** The spelling under which headings are compared. */
export const headingKey = (heading: string) =>
  foldText(heading.slice(0, 100).replace(/\((optional|required|y\/n|yes\/no|[mdy/-]+)\)/i, '')).replace(
    /[^\p{L}\p{N}]/gu,
    '',
  ) || heading;
