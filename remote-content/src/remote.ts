import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'content',
  routes: [
    {
      path: '/librarycontent',
      title: 'Library Content',
      module: './features/library/library-page',
      gate: { permission: 'Library:Read' },
    },
    {
      path: '/librarycontent/newsms',
      title: 'New SMS Content',
      module: './features/library/new-content-page',
      gate: { permission: 'Library:Create' },
    },
    {
      path: '/librarycontent/newemail',
      title: 'New Email Content',
      module: './features/library/new-content-page',
      gate: { permission: 'Library:Create' },
    },
    {
      path: '/librarycontent/newvoice/:voiceType',
      title: 'New Voice Content',
      module: './features/library/new-content-page',
      gate: { permission: 'Library:Create' },
    },
    {
      path: '/librarycontent/:id/edit',
      title: 'Edit Content',
      module: './features/library/edit-content-page',
      gate: { permission: 'Library:Read' },
    },
  ],
  navigation: [
    {
      label: 'Library Content',
      path: '/librarycontent',
      icon: 'library-big',
      section: 'Messages',
      order: 26,
    },
  ],
  fills: [
    { slot: 'channel-editor@1', module: './features/editors/channel-editor', label: 'Message editor' },
    { slot: 'message-preview@1', module: './features/preview/message-preview', label: 'Preview' },
  ],
});
