import { defineSearchCall } from '../search';

export const searchConversations = defineSearchCall(
  '/api/v2/search/conversations',
  'The latest conversations with somebody of this name, or with this number.',
);
