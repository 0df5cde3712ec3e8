export default /* sql */ `
create table group_category (
  account_id integer not null default current_account_id() references account,
  -- The partner's own id. Zero and below stand for the pseudo-categories, which are not stored.
  id integer not null check (id > 0),
  name text not null,
  primary key (account_id, id)
);
call tenant_table('group_category');

alter table profile_group
  -- Kept by the partner. A built-in group is read-only whatever this says.
  add is_readonly boolean not null default false,
  add partner_id text,
  add category_id integer,
  add program_level_id integer,
  add service_level_id integer,
  add foreign key (account_id, category_id) references group_category on delete set null (category_id);
create unique index on profile_group (partner_id, account_id) where partner_id is not null;

alter table event add includes_families boolean not null default false;
`;
