// A remote bundles these. They take shared-ui by its package name, so that toasts and the theme stay the host's.
export { ACTION_LOOKS, type ActionLooks } from './action-looks';
export { countOf } from './count-of';
export { FileGuide } from './file-guide';
export { DateOrderQuestion, Question } from './file-questions';
export { ColumnFacts, Fact, FileNotes } from './file-facts';
export { ImportCounts } from './import-counts';
export { ImportOutcome } from './import-outcome';
export { ImportRows } from './import-rows';
export { ImportSteps } from './import-steps';
export { RefusedRowsNotice } from './refused-rows-notice';
export type { Answers } from './send-file';
