// What another import needs to read a file as the roster's is read.
export { type Catalog, headingKey } from './catalog';
export { splitList } from './cell-lists';
export { RELATIVE_HEADING, splitRelativeHeading } from './columns';
export { openTable, type Table } from './open-table';
export { giveWay } from './paced';
export { externalIdKey } from './person-index';
export { quoted, readFullName, type Reading, readLanguage, readPhone, saysNothing } from './read-cell';
export type { TableRow } from './read-table';
export { writeRefusedFile } from './refused-file';
export { streamImport } from './stream-import';
export {
  type DateEvidence,
  type DateOrder,
  decideDateOrder,
  parseWrittenDate,
  weighDate,
} from './written-dates';
