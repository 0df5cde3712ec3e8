import type { SmsConversation, Texter } from '@hearthline/shared-api/inbox';

/** Who has the conversation's number now. */
export const ownersOf = ({ Profiles, CurrentOwners }: SmsConversation) => CurrentOwners ?? Profiles;

/** Whom an answer is for, if anybody there takes texts. */
export const recipientOf = (conversation: SmsConversation) =>
  ownersOf(conversation).find(({ SmsEnabled }) => SmsEnabled);

export const isAmong = (people: Texter[], person?: Texter) =>
  people.some(({ ProfileId }) => ProfileId === person?.ProfileId);
