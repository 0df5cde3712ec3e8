export default `
-- What each Idempotency-Key was answered with. An answer may hold a secret or a patient, so it is encrypted.
create table answered_request (
  account_id integer not null references account,
  key text not null,
  fingerprint text not null,
  answer text,
  at timestamptz not null default clock_now(),
  primary key (account_id, key)
);
create index on answered_request (account_id, at);
call tenant_table('answered_request');

alter table survey_call drop request_key;
alter table scheduled_report drop request_key;
`;
