import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'content',
  routes: [],
  navigation: [],
  fills: [
    { slot: 'channel-editor@1', module: './features/editors/channel-editor', label: 'Message editor' },
    { slot: 'message-preview@1', module: './features/preview/message-preview', label: 'Preview' },
  ],
});
