import { sql } from 'kysely';
import type { Database } from '../../core/database/database';

/** Copies every table and the job queue, and has a trigger note each row that changes from now on. */
const WATCH = `do $watch$
declare one record; changed text; removal text; restoral text;
begin
  create schema watch;
  create table watch.change (source regclass, content text);
  create table watch.undo (source regclass, removal text, restoral text);
  create function watch.note() returns trigger language plpgsql security definer as $$ begin
    if old::text is distinct from new::text then
      insert into watch.change values (tg_relid, old::text), (tg_relid, new::text);
    end if;
    return null;
  end $$;

  -- Rows are put back in any order. For the server, each key is still checked at once.
  for one in select conrelid::regclass as name, conname from pg_constraint
    where contype = 'f' and connamespace = current_schema()::regnamespace and not condeferrable
  loop
    execute format('alter table %s alter constraint %I deferrable', one.name, one.conname);
  end loop;

  for one in
    select t.oid, t.oid::regclass as name, 'watch.copy_' || t.oid as copy,
      string_agg(quote_ident(attname), ',') as columns,
      string_agg(format('%I = excluded.%1$I', attname), ',') filter (where attidentity = '') as settings,
      string_agg(quote_ident(attname), ',') filter (where attnum = any(indkey)) as key
    from pg_class t
      join pg_attribute on attrelid = t.oid and attnum > 0 and not attisdropped and attgenerated = ''
      left join pg_index on indrelid = t.oid and indisprimary
    where relkind = 'r' and (relnamespace = current_schema()::regnamespace
      or relnamespace = 'pgboss'::regnamespace and starts_with(relname, 'job'))
    group by t.oid
  loop
    execute format('alter table %s no force row level security', one.name);
    execute format('create table %s as table %s', one.copy, one.name);
    execute format('create trigger watch after insert or update or delete on %s
      for each row execute function watch.note()', one.name);
    removal := format('delete from %s', one.name);
    restoral := format('insert into %s (%s) overriding system value select %2$s from %s', one.name, one.columns, one.copy);
    if one.key is not null then
      changed := format('select %s from unnest(array(select content::%s from watch.change where source = %s::oid))',
        one.key, one.name, one.oid);
      removal := removal || format(' where (%s) in (%s except select %1$s from %3$s)', one.key, changed, one.copy);
      restoral := restoral || format(' where (%s) in (%s) on conflict (%1$s) do update set %3$s', one.key, changed, one.settings);
    end if;
    insert into watch.undo values (one.oid, removal, restoral);
  end loop;

  create function watch.undo() returns setof text language plpgsql as $$
  declare step text;
  begin
    return query select distinct source::text from watch.change;
    set constraints all deferred;
    for step in select removal from watch.undo where source in (select source from watch.change) loop
      execute step;
    end loop;
    for step in select restoral from watch.undo where source in (select source from watch.change) loop
      execute step;
    end loop;
    delete from watch.change;
  end $$;
end $watch$`;

/** Resolves with a function that puts every row back as it is now, and names the tables that had changed. */
export async function watchChanges(database: Database): Promise<() => Promise<string[]>> {
  const asOwner = (statement: string) =>
    database.acrossAccounts(async (tx) => {
      await sql`set local role none`.execute(tx);
      return (await sql.raw<{ name: string }>(statement).execute(tx)).rows;
    });
  await asOwner(WATCH);
  return async () => (await asOwner('select watch.undo() as name')).map(({ name }) => name);
}
