export default /* sql */ `
-- Each of these finds the few rows that a page needs, among an account's years of others.
create index profile_current on profile (account_id) where archived_at is null;
create index profile_off_roster on profile (account_id) where not is_on_roster;
create index conversation_unread on conversation (account_id) where not is_read;
create index reply_newest on reply (conversation_id, id);
`;
