export {
  answerByText,
  askedAt,
  noteKeyPressed,
  QUESTION_OPEN_FOR,
  recordAnswer,
  withQuestion,
} from './answers';
export { cancelDeliveries, cancelDelivery, postponeDelivery } from './queue/cancel';
export { forecastOf } from './planning/forecast';
export { deliveryModule, type Outbox } from './module';
export { planDeliveries, type PlannedDelivery, planOne, sharedNote } from './planning/plan-deliveries';
export {
  belongsTo,
  countReached,
  IS_REACHED,
  IS_UNCONFIRMED,
  isUnconfirmed,
  outcomesOf,
  toldByHand,
  WITH_OUTCOME,
} from './outcomes/reached';
export { withDelivery } from './sending/delivery-links';
export { recordingLink } from './sending/recording-links';
export { purposesOpenTo, type Policy, policyOf, PRIORITY, type Purpose, registerPurpose } from './purposes';
export { EVERY_RULE, RENUMBERED, RULES } from './planning/rules';
export { judge, readAddressees } from './planning/judge';
export { sanitizeHtml } from './planning/sanitize-html';
export { storeDeliveries } from './queue/store-deliveries';
export type { CallStep, IncomingCall } from './incoming-calls';
export { type Message, type Translations, type Wording, wordMessage } from './planning/word-message';
export { lockDestination } from './queue/locks';
export { holdDeliveries } from './queue/hold-deliveries';
export { checkAgain } from './queue/check-again';
export { signMessages, WRITTEN_WORDS, writtenWords } from './planning/sign-message';
export { OUR_FAULTS } from './outcomes/record-outcome';
export { cutShortWords } from './outcomes/call-evidence';
