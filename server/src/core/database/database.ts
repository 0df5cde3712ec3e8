import { AsyncLocalStorage } from 'node:async_hooks';
import { type Rights, whatIsMissing } from '@hearthline/shared-api';
import { SEE_PATIENTS } from '@hearthline/shared-api/followup';
import { Kysely, PostgresDialect, type PostgresPool, type QueryExecutorProvider, sql } from 'kysely';
import type { Clock } from '../clock';
import { noteTransaction } from './give-way';
import { type Pool, serverDeadlines } from './pool';
import type { Queries } from './queries';
import type { Tables } from './tables';

/** A module narrows it to the tables and views that it may query: see `modules/ownership.ts`. */
export type Tx<Own extends keyof Tables = keyof Tables, Views extends keyof Tables = never> = Queries<
  Own,
  Views
> & {
  /** The injected clock's time when the transaction began. SQL reads it as `clock_now()`. */
  now: Date;
  /** Otherwise row-level security hides patients and every trace of them. SQL reads it as `sees_patients()`. */
  seesPatients: boolean;
  afterCommit(action: () => void): void;
};

/** Sees and writes one account's rows only. `account_id` columns default to that account. */
export type AccountTx = Tx & { accountId: number };

/** A user or an API key, with the rights that they hold in this account. */
export type Viewer = Rights & { accountId: number };

export interface Database {
  /** Runs a use case in one transaction that sees what this user or API key may see. */
  asUser<Result>(viewer: Viewer, work: (tx: AccountTx) => Promise<Result>): Promise<Result>;
  /** For workers and webhooks, never for a user's request: it sees all of the account, patients included. */
  asAccount<Result>(accountId: number, work: (tx: AccountTx) => Promise<Result>): Promise<Result>;
  /** The one way to see every account's rows: for sign-in, webhooks, workers and the registry. */
  acrossAccounts<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>;
}

export function kyselyOn(pool: Pool): Kysely<Tables> {
  return new Kysely({ dialect: new PostgresDialect({ pool: pool as unknown as PostgresPool }) });
}

/** What a transaction tells the database about itself. */
type Settings = Pick<Tx, 'now' | 'seesPatients'> & { accountId?: number };

const settingsFor = (viewer: Viewer) => ({
  accountId: viewer.accountId,
  seesPatients: !whatIsMissing(SEE_PATIENTS, viewer, []),
});

/** Owners and superusers bypass row-level security, so every transaction takes a restricted role. */
async function assume(tx: QueryExecutorProvider, settings: Settings, alsoSet = 'null'): Promise<void> {
  const { accountId, now, seesPatients } = settings;
  const role = accountId === undefined ? 'hearthline_installation' : 'hearthline_account';
  await sql`select
    set_config('role', ${role}, true),
    set_config('hearthline.account_id', ${String(accountId ?? '')}, true),
    set_config('hearthline.sees_patients', ${String(seesPatients)}, true),
    -- A policy's subquery is priced for each row even where it never runs, which would set off needless compiling.
    set_config('jit', 'off', true),
    set_config('hearthline.now', ${now.toISOString()}, true),
    ${sql.raw(alsoSet)}`.execute(tx);
  Object.assign(tx, { accountId, now, seesPatients });
}

async function withSettings<Result>(tx: Tx, change: Partial<Settings>, work: () => Promise<Result>) {
  const { accountId, now, seesPatients }: Settings = tx;
  const before = { accountId, now, seesPatients };
  if (accountId !== undefined && (change.accountId ?? accountId) !== accountId)
    throw new Error("One account's transaction cannot enter another account");
  await assume(tx, { ...before, ...change });
  const result = await work().catch(async (error: unknown) => {
    // The caller may catch a refusal and go on. After a failed statement this fails too, and nothing can go on.
    await assume(tx, before).catch(() => {});
    throw error;
  });
  await assume(tx, before);
  return result;
}

/**
 * Narrows a transaction across accounts to one account, or to what one user sees of it, for a part of its work,
 * which may be dated `now`.
 */
export function withinAccount<Given extends Tx, Result>(
  tx: Given,
  account: number | Viewer,
  work: (tx: Given & { accountId: number }) => Promise<Result>,
  now = tx.now,
): Promise<Result> {
  const settings = typeof account === 'number' ? { accountId: account } : settingsFor(account);
  return withSettings(tx, { ...settings, now }, () => work(tx as Given & AccountTx));
}

/**
 * For a use case that must act on patients whom its user may not see, as recording a death ends their calls. Show
 * the user nothing that `work` reads, and run nothing else on the transaction until it is done.
 */
export function withPatientsVisible<Result>(tx: Tx, work: () => Promise<Result>): Promise<Result> {
  return tx.seesPatients ? work() : withSettings(tx, { seesPatients: true }, work);
}

export function createDatabase(pool: Pool, clock: Clock): Database {
  const kysely = kyselyOn(pool);
  const deadlines = serverDeadlines(pool);
  const enclosing = new AsyncLocalStorage<{ isOpen: boolean }>();

  async function transact<Result>(settings: Omit<Settings, 'now'>, work: (tx: AccountTx) => Promise<Result>) {
    // It would wait for ever on the embedded engine's one connection.
    if (enclosing.getStore()?.isOpen) throw new Error('A transaction cannot start inside another');
    const state = { isOpen: true };
    const actions: (() => void)[] = [];
    const result = await kysely
      .transaction()
      .execute(async (tx) => {
        await assume(tx, { ...settings, now: clock.now() }, deadlines);
        Object.assign(tx, { afterCommit: (action: () => void) => actions.push(action) });
        return noteTransaction(() => enclosing.run(state, () => work(tx as unknown as AccountTx)));
      })
      .finally(() => (state.isOpen = false));
    for (const action of actions) action();
    return result;
  }

  return {
    asUser: (viewer, work) => transact(settingsFor(viewer), work),
    asAccount: (accountId, work) => transact({ accountId, seesPatients: true }, work),
    acrossAccounts: (work) => transact({ seesPatients: true }, work),
  };
}
