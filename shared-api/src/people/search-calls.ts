import { defineSearchCall } from '../search';

export const searchRoster = defineSearchCall(
  '/api/v2/search/people',
  'The best matches on the roster for a name, a room, a phone number or an e-mail address.',
);
