import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: 'content',
  routes: [],
  navigation: [],
  fills: [],
});
