const idOf = (html: string) => `left(encode(sha256(convert_to(${html}, 'UTF8')), 'hex'), 32)::uuid`;

export default /* sql */ `
-- The HTML of a mail, with its merge fields still in it. It is kept once, however many get it, and never changed.
create table letter (
  account_id integer not null default current_account_id() references account,
  -- The first half of the SHA-256 of the HTML.
  id uuid not null,
  html text not null,
  primary key (account_id, id)
);
call tenant_table('letter', 'select, insert');

-- A mail has these in place of a body: its letter, the one that it was translated from, and its person's values.
alter table delivery add letter_id uuid, add source_letter_id uuid, add letter_values jsonb;

insert into letter (account_id, id, html)
select account_id, ${idOf('html')}, html from delivery, unnest(array[body, source_body]) html
where channel = 'Email' and html is not null
on conflict do nothing;
update delivery set
  letter_id = ${idOf('body')}, source_letter_id = ${idOf('source_body')}, letter_values = '{}', body = '', source_body = null
where channel = 'Email';

call publish('delivery', 'id, position, account_id, purpose, occurrence_id, first_occurrence_id, transaction_id,
  request_key, survey_call_id, reply_id, inclusion, is_former_recipient, channel, method, profile_id, first_name,
  last_name, user_type, room, destination, sender, body, opening, closing, source_body, language, mail, call,
  question, status, note, error, fault, duplicate_of, sent_by, is_sandbox, created_at, not_before, claimed_at,
  sent_at, check_at, duration_seconds, opened_at, answered_at, answered_by, keypress, response,
  has_bounce_address, attempts, letter_id, source_letter_id, letter_values');
`;
