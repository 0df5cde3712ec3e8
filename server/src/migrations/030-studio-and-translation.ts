export default /* sql */ `
create table studio_session (
  account_id integer not null default current_account_id() references account,
  pin text not null,
  expires_at timestamptz not null,
  -- The call that keyed the pin, and where the carrier keeps what it recorded.
  call_sid text,
  carrier_url text,
  document_id integer references document,
  primary key (account_id, pin)
);
call tenant_table('studio_session');

-- Kept so that a send says what its preview showed.
create table translation (
  account_id integer not null default current_account_id() references account,
  -- Of both languages and the source text.
  hash text not null,
  text text not null,
  created_at timestamptz not null default clock_now(),
  primary key (account_id, hash)
);
call tenant_table('translation');

-- The words before translation, where they were translated.
alter table delivery add source_body text;
`;
