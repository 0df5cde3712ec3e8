import './tables';

export { cancelDeliveries } from './cancel';
export { forecastOf } from './forecast';
export { deliveryModule, type Outbox } from './module';
export { planDeliveries } from './plan-deliveries';
export { sanitiseHtml } from './sanitise-html';
export { storeDeliveries } from './store-deliveries';
export type { CallStep, IncomingCall } from './incoming-calls';
export { type Message, type Translations, wordMessage } from './word-message';
