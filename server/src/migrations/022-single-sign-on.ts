export default /* sql */ `
alter table account
  add partner_links_users boolean not null default false,
  add icon_redirect_url text not null default '';
create unique index one_account_per_facility on account (partner_facility_id) where partner_facility_id > 0;

create table saml_provider (
  account_id integer primary key default current_account_id() references account,
  is_enabled boolean not null,
  -- What staff type on the sign-in page to find their provider.
  sign_in_name text not null,
  issuer text not null,
  sign_in_url text not null,
  certificates text not null,
  email_attribute text not null,
  logout_url text not null
);
create unique index on saml_provider (sign_in_name) where sign_in_name <> '';
call tenant_table('saml_provider');

create table partner_link (
  account_id integer not null default current_account_id(),
  user_id integer not null,
  partner_user_id text not null,
  primary key (account_id, user_id),
  unique (account_id, partner_user_id),
  foreign key (account_id, user_id) references membership on delete cascade
);
call tenant_table('partner_link');

-- The key of a mailed link that confirms a partner link.
create table partner_link_key (
  hash text primary key,
  user_id integer not null references staff_user on delete cascade,
  facility_id integer not null,
  partner_user_id text not null,
  email text not null,
  expires_at timestamptz not null
);
call installation_table('partner_link_key');

-- SAML answers and partner tokens that have been used, until they would be refused for their age anyway.
create table spent_token (
  hash text primary key,
  expires_at timestamptz not null
);
call installation_table('spent_token');
`;
