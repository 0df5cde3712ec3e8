export {
  deleteDocuments,
  documentDownload,
  type DocumentFile,
  readDocument,
  readRecordingSeconds,
  storeDocument,
} from './documents';
export { checkAttachments, checkRecording, keepFile } from './message-files';
export { documentsModule } from './module';
export { readInPieces, readRecording } from './read-in-pieces';
