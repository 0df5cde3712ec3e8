export { countUnread } from './conversations';
export { hideReply, isHiddenReply } from './hide-reply';
export { inboxModule } from './module';
export { readTextOwners } from './owners';
export { sendDirect } from './send-direct';
