import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'content',
  routes: [
    {
      path: '/templates',
      title: 'Templates',
      keywords: ['saved messages', 'drafts'],
      module: './features/templates/list/templates-page',
      gate: { permission: 'Templates:Read' },
    },
    {
      path: '/templates/new',
      title: 'New Template',
      keywords: ['create', 'write'],
      module: './features/templates/editor/new-template-page',
      gate: { permission: 'Templates:Create' },
    },
    {
      path: '/templates/clone',
      title: 'Clone a Template',
      module: './features/templates/source/clone-page',
      gate: { permission: 'Templates:Create' },
    },
    {
      path: '/templates/blueprint',
      title: 'Choose a Blueprint',
      keywords: ['ready-made', 'examples'],
      module: './features/templates/source/blueprint-page',
      gate: { permission: 'Templates:Create' },
    },
    {
      path: '/templates/:templateId/edit/:type',
      title: 'Edit Template',
      module: './features/templates/editor/edit-template-page',
      gate: { permission: 'Templates:Read' },
    },
    {
      path: '/transactionaltemplates',
      title: 'Transactional Templates',
      keywords: ['visitor check-in'],
      under: '/templates',
      module: './features/templates/list/transactional-page',
      gate: { permission: 'Templates:Read' },
    },
    {
      path: '/transactionaltemplates/:templateId/:type',
      title: 'Edit Transactional Template',
      under: '/templates',
      module: './features/templates/editor/edit-template-page',
      gate: { permission: 'Templates:Read' },
    },
    {
      path: '/librarycontent',
      title: 'Library Content',
      keywords: ['recordings', 'audio', 'newsletters'],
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
      label: 'Templates',
      path: '/templates',
      icon: 'file-text',
      section: 'Templates',
      order: 22,
      bottomBar: 'Templates',
    },
    {
      label: 'Library Content',
      path: '/librarycontent',
      icon: 'library-big',
      section: 'Templates',
      order: 26,
    },
  ],
  fills: [
    { slot: 'channel-editor@1', module: './editors/channel-editor', label: 'Message editor' },
    { slot: 'message-preview@1', module: './preview/message-preview', label: 'Preview' },
    { slot: 'label-picker@1', module: './labels/label-picker', label: 'Labels' },
  ],
});
