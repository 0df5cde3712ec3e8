export { type Catalog, headingKey, headingKeys, shareOutMeanings } from './catalog';
export { joinList, type ListItem, splitList } from './cell-lists';
export { openTable, type Table } from './open-table';
export {
  asText,
  quoted,
  type Reader,
  type Reading,
  readScientific,
  readTime,
  readYesNo,
  remark,
  rowReader,
  saysNothing,
  withoutPointZero,
} from './read-cell';
export { cleanCell, type TableRow } from './read-table';
export { writeRefusedFile } from './refused-file';
export { streamImport } from './stream-import';
export { type DateOrder, type DateRules, parseWrittenDate, readDate, settleDates } from './written-dates';
