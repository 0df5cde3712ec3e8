import { withPool } from '../../../server/src/cli/with-pool';
import { withConnection } from '../../../server/src/core/database/pool';
import { addDays, dayOf } from '../../../server/src/core/wall-clock';
import type { Teardown } from '../../../server/src/core/teardown';
import { TestPortal } from '../../../server/src/testing';
import { createTestDatabase } from '../../../server/src/testing/test-database';
import { TIME_ZONE } from './grown-installation';
import type { Engine } from './sending-installation';
import { type Year, yearRows } from './year-rows';

/** The date of the latest send. */
export const YESTERDAY = addDays(dayOf(new Date(), TIME_ZONE), -1);

/** A server in this process that does no background work, and so gathers no statistics on the embedded database. */
export async function startQuietPortal(teardown: Teardown, engine: Engine): Promise<TestPortal> {
  if (engine === 'PostgreSQL' && !process.env.TEST_DATABASE_URL)
    throw new Error('TEST_DATABASE_URL is not set. Run "npm run bench".');
  const { environment, drop } = await createTestDatabase(engine === 'embedded' ? engine : undefined, {
    mayBeMigrated: true,
  });
  teardown.add(drop);
  const portal = new TestPortal({
    role: 'web',
    environment: { DATABASE_URL: undefined, REQUESTS_PER_MINUTE: '1000000', ...environment },
  });
  await portal.start();
  teardown.add(() => portal.stop());
  return portal;
}

/** Runs SQL as the database's owner, with the server stopped, since the embedded database has room for only one. */
export const asOwner = (portal: TestPortal, statements: string[]) =>
  portal.restart({}, () =>
    withPool(portal.context.config.settings, (pool) =>
      withConnection(pool.forLongWork(), async (connection) => {
        for (const statement of statements) await connection.query(statement);
      }),
    ),
  );

/** The indexes of `delivery` are made again afterwards, which is several times quicker than filling them. */
export const addYear = (portal: TestPortal, accountId: number, year: Year) =>
  asOwner(portal, [
    `begin; select set_config('hearthline.now', now()::text, true), set_config('hearthline.account_id', '${accountId}', true);
    set local jit = off; set local work_mem = '64MB';
    alter table delivery disable trigger tell_inbox; alter table reply disable trigger tell_inbox;
    create temporary table put_aside on commit drop as
      select indexname, indexdef from pg_indexes where schemaname = 'public' and tablename = 'delivery' and indexname <> 'delivery_pkey';
    do $$ declare name text; begin
      for name in select indexname from put_aside loop execute format('drop index %I', name); end loop;
    end $$`,
    ...yearRows(year),
    `set constraints all immediate;
    do $$ declare definition text; begin
      for definition in select indexdef from put_aside loop execute definition; end loop;
    end $$;
    alter table delivery enable trigger tell_inbox; alter table reply enable trigger tell_inbox; commit`,
  ]);
