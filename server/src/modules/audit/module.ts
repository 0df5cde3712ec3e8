import {
  type AuditFilter,
  describeDetails,
  exportAuditLog,
  hasRole,
  listAuditLog,
  type PageRequest,
  paginate,
} from '@hearthline/shared-api';
import moment from 'moment-timezone';
import type { Context, Module } from '../../core/context';
import type { Database, Tx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { csvDownload } from '../../core/http/csv-download';
import { forbidden } from '../../core/http/refusal';
import { routeWithoutTransaction } from '../../core/http/route';
import { recordAudit } from './record-audit';
import { matching, toEntry } from './search-audit';

const ADMIN = { role: 'Admin' } as const;
const ROWS_PER_READ = 1000;
const HEADINGS = ['Time', 'User', 'Address', 'What', 'Action', 'Subject', 'Details'];

function inScope<Result>(
  database: Database,
  actor: Actor,
  { scope }: AuditFilter,
  work: (tx: Tx) => Promise<Result>,
) {
  if (scope === 'account') return database.asAccount(actor.accountId, work);
  if (!hasRole(actor, 'Super')) throw forbidden("Only Super may see the installation's entries.");
  return database.acrossAccounts(work);
}

async function pageOfEntries(tx: Tx, filter: AuditFilter & PageRequest, timeZone: string) {
  const entries = tx.selectFrom('audit_entry').where(await matching(tx, filter, timeZone));
  const { count } = await entries
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const rows = await entries
    .selectAll()
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(filter.perpage)
    .offset((filter.page - 1) * filter.perpage)
    .execute();
  return { Entries: rows.map(toEntry), Pagination: paginate(filter, count) };
}

/** Audits the export, and gives its rows oldest first. No transaction stays open while they are sent. */
async function exportedRows(database: Database, actor: Actor, filter: AuditFilter) {
  const condition = await inScope(database, actor, filter, async (tx) => {
    await recordAudit(tx, actor, { action: 'auditLog.exported', details: filter });
    return matching(tx, filter, actor.timeZone);
  });
  const readAfter = (id: number) =>
    inScope(database, actor, filter, (tx) =>
      tx
        .selectFrom('audit_entry')
        .selectAll()
        .where(condition)
        .where('id', '>', id)
        .orderBy('id')
        .limit(ROWS_PER_READ)
        .execute(),
    );

  return (async function* () {
    for (let rows = await readAfter(0); rows.length > 0; rows = await readAfter(rows.at(-1)?.id ?? 0)) {
      for (const { At, UserName, Address, Description, Action, Subject, Details } of rows.map(toEntry)) {
        yield [
          moment.tz(At, actor.timeZone).format(),
          UserName,
          Address,
          Description,
          Action,
          Subject,
          describeDetails(Details),
        ];
      }
    }
  })();
}

/** There are only routes that read. The database's roles could not change an entry in any case. */
export function auditModule({ database }: Context): Module {
  return {
    routes: [
      routeWithoutTransaction(listAuditLog, ADMIN, async ({ actor, query }) =>
        inScope(database, actor, query, (tx) => pageOfEntries(tx, query, actor.timeZone)),
      ),
      routeWithoutTransaction(exportAuditLog, ADMIN, async ({ actor, query, reply }) =>
        csvDownload(reply, 'audit-log.csv', HEADINGS, await exportedRows(database, actor, query)),
      ),
    ],
  };
}
