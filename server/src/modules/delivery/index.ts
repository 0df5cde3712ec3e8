import './tables';

export { deliveryModule, type Outbox } from './module';
export { type Message, planDeliveries } from './plan-deliveries';
export { sanitiseHtml } from './sanitise-html';
export { storeDeliveries } from './store-deliveries';
