import { defineSearchCall } from '../search';

export const searchPatients = defineSearchCall(
  '/api/v2/search/patients',
  'The best matches among discharged patients for a name, a phone number or an MRN.',
);
