import './tables';

export { answerByText, QUESTION_OPEN_FOR, recordAnswer, withQuestion } from './answers';
export { cancelDeliveries } from './cancel';
export { forecastOf } from './forecast';
export { deliveryModule, type Outbox } from './module';
export { planDeliveries } from './plan-deliveries';
export { countReached, IS_REACHED, WITH_OUTCOME } from './reached';
export { sanitiseHtml } from './sanitise-html';
export { storeDeliveries } from './store-deliveries';
export type { CallStep, IncomingCall } from './incoming-calls';
export { type Message, type Translations, type Wording, wordMessage } from './word-message';
