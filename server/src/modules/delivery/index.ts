export { confirmedMeanwhile, noteKeyPressed, recordAnswer } from './outcomes/record-answer';
export { cancelDeliveries, cancelDelivery, postponeDelivery } from './queue/cancel';
export { startForecast } from './planning/forecast';
export { readLoad } from './planning/sending-time';
export { deliveryModule, type Outbox } from './module';
export { planDeliveries, type PlannedDelivery, planOne, sharedNote } from './planning/plan-deliveries';
export {
  belongsTo,
  IS_REACHED,
  IS_UNCONFIRMED,
  isUnconfirmed,
  ON_ANY_CHANNEL,
  outcomesOf,
  outcomesById,
  rowsById,
  rowsOfSends,
  toldByHand,
  type Whom,
  WITH_OUTCOME,
} from './outcomes/reached';
export { idInLink, linkPath, linkTo, selectDeliveries, withDelivery } from './sending/delivery-links';
export { BUTTON_STYLE, sendPage } from './sending/public-page';
export {
  type Addressee,
  type Cause,
  hasCause,
  type Policy,
  policyOf,
  PRIORITY,
  type Purpose,
  purposesOpenTo,
  registerPurpose,
  type Rule,
} from './purposes';
export { type Delivery, EXPIRES_AFTER, UNSENT } from './tables';
export { EVERY_RULE, RENUMBERED, RULES } from './planning/rules';
export { judge, readAddressees } from './planning/judge';
export { sanitizeHtml } from './planning/sanitize-html';
export { onStored, storeDeliveries } from './queue/store-deliveries';
export { fillLetter, readLetters, withExactWords, type Words } from './letters';
export {
  exactWords,
  type Message,
  type Translations,
  type Wording,
  wordMessage,
} from './planning/word-message';
export { lockDestination } from './queue/locks';
export { holdDeliveries, judgeHeldAgain } from './queue/hold-deliveries';
export { checkAgain } from './queue/check-again';
export { signMessages, WRITTEN_WORDS, writtenWords } from './planning/sign-message';
export { countReached, countReachedWithin, firstLeftAt } from './outcomes/totals';
export {
  clearSuspects,
  type Destination,
  listAccountsWithSuspects,
  type Miss,
  readMisses,
  readSuspects,
  readSuspectsAfter,
} from './outcomes/misses';
export { cutShortWords } from './outcomes/call-evidence';
export { addHandNotice, withdrawHandNotice } from './outcomes/hand-notices';
