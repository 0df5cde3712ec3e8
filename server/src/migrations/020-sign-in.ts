export default /* sql */ `
alter table account
  add requires_mfa boolean not null default false,
  -- Its users sign in through its identity provider or partner, and are managed there.
  add icon_users_only boolean not null default false,
  add partner_facility_id integer not null default 0,
  add version integer not null default 1;

-- Tokens carry the version, so that every open page learns of a changed setting with its next request.
create function raise_version() returns trigger language plpgsql as $$
begin
  new.version := old.version + 1;
  return new;
end $$;
create trigger raise_version before update on account for each row execute function raise_version();

alter table staff_user
  add must_change_password boolean not null default false,
  -- Encrypted with a key made from SECRET_KEY.
  add totp_secret text,
  add totp_last_step bigint not null default 0,
  add last_sign_in_at timestamptz;

alter table membership
  add is_disabled boolean not null default false,
  add requires_mfa boolean not null default false,
  add start_path text not null default '/calendar';

alter table session
  -- The account that was chosen last, for which a refresh makes its token.
  add account_id integer not null references account,
  add way text not null,
  add pending text[] not null,
  add reset_key_hash text,
  add pending_totp_secret text,
  add last_active_at timestamptz not null default clock_now(),
  add refresh_generation integer not null default 0,
  add rotated_at timestamptz not null default clock_now();

-- The key of a mailed link, for a reset or an invitation.
create table access_key (
  hash text primary key,
  user_id integer not null references staff_user on delete cascade,
  purpose text not null,
  expires_at timestamptz not null
);
create index on access_key (user_id);
call installation_table('access_key');

create table throttle (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);
call installation_table('throttle');

-- Where each user has signed in from. The name is a hash, as in the keys of throttle.
create table familiar_address (
  name text not null,
  address text not null,
  seen_at timestamptz not null default clock_now(),
  primary key (name, address)
);
call installation_table('familiar_address');
`;
