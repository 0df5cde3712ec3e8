export { callScriptOf } from './calls/hooks';
export type { CallEvent, Speech, Verb } from './calls/verbs';
export {
  type HeardText,
  type IncomingCall,
  type Line,
  registerCallClaim,
  registerDialogue,
  registerLine,
} from './dialogues';
export { conversationsModule } from './module';
export { answerLinks } from './questions/answer-page';
export {
  closeQuestions,
  closeQuestionsAt,
  QUESTION_OPEN_FOR,
  withQuestion,
} from './questions/open-questions';
export { keepPicture } from './texts/keep-picture';
export { receiveText } from './texts/receive-text';
export { keepPrivate, openConversation, setConversationRead, setReplyHidden } from './texts/threads';
