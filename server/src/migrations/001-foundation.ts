export default /* sql */ `
do $$
declare role_name text;
begin
  foreach role_name in array array['hearthline_account', 'hearthline_installation'] loop
    -- Roles belong to the whole cluster, so another database may have made them, even at this moment.
    begin
      if not exists (select from pg_roles where rolname = role_name) then
        execute format('create role %I nologin', role_name);
      end if;
    exception when duplicate_object or unique_violation then null;
    end;
    begin
      execute format('grant %I to current_user', role_name);
    exception when unique_violation then null;
      when insufficient_privilege then
        if not pg_has_role(role_name, 'member') then raise; end if;
    end;
  end loop;
end $$;

create function current_account_id() returns integer language sql stable
  return nullif(current_setting('hearthline.account_id', true), '')::integer;

create function clock_now() returns timestamptz language sql stable
  return current_setting('hearthline.now')::timestamptz;

-- For a table that only work across accounts may use.
create procedure installation_table(name regclass, privileges text default 'select, insert, update, delete')
language plpgsql as $$
begin
  execute format('grant %s on %s to hearthline_installation', privileges, name);
end $$;

-- For a table whose rows each belong to an account.
create procedure tenant_table(
  name regclass,
  privileges text default 'select, insert, update, delete',
  is_own_row text default 'account_id = current_account_id()'
) language plpgsql as $$
begin
  execute format('alter table %s enable row level security, force row level security', name);
  execute format('create policy own_rows on %s to hearthline_account using (%s)', name, is_own_row);
  execute format('create policy all_rows on %s to hearthline_installation using (true)', name);
  execute format('grant %s on %s to hearthline_account, hearthline_installation', privileges, name);
end $$;
`;
