export { countUnread } from './conversations';
export { hideReply, isHiddenReply } from './hide-reply';
export { inboxModule } from './module';
export { readTextOwners } from './owners';
export { keepPicture } from './pictures';
export { keepPrivate } from './privacy';
export { type HearText, receiveText } from './receive-text';
export { sendDirect } from './send-direct';
