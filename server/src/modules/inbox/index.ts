export { countUnread } from './conversations';
export { hideReply, isHiddenReply } from './hide-reply';
export { inboxModule } from './module';
export { sendDirect } from './send-direct';
export { WRITERS } from './texters';
