import './tables';

export { countUnread } from './conversations';
export { inboxModule } from './module';
export { receiveText } from './receive-text';
export { sendDirect } from './send-direct';
