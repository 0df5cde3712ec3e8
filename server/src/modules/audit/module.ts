import { hasRole } from '@hearthline/shared-api';
import { type AuditFilter, exportAuditLog, listAuditLog } from '@hearthline/shared-api/audit';
import type { Context, Module } from '../../core/context';
import type { Database, Tx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { csvDownload } from '../../core/http/csv-download';
import { forbidden } from '../../core/http/refusal';
import { routeWithoutTransaction } from '../../core/http/route';
import { exportedRows, HEADINGS } from './export-entries';
import { entriesAfter, pageOfEntries } from './read-entries';
import { recordAudit } from './record-audit';
import { matching } from './search-audit';

/** Entries name patients, whom every Admin may see. A wider gate would have to leave those names out. */
const ADMIN = { role: 'Admin' } as const;

function inScope<Result>(
  database: Database,
  actor: Actor,
  { scope }: AuditFilter,
  work: (tx: Tx) => Promise<Result>,
) {
  if (scope === 'account') return database.asUser(actor, work);
  if (!hasRole(actor, 'Super')) throw forbidden("Only Super may see the installation's entries.");
  return database.acrossAccounts(work);
}

async function startExport(database: Database, actor: Actor, filter: AuditFilter) {
  const { timeZone } = actor;
  const condition = await inScope(database, actor, filter, async (tx) => {
    // What was searched for may be a patient's name.
    const { search, ...others } = filter;
    const details = { ...others, ...(search && { searched: true }) };
    await recordAudit(tx, actor, { action: 'auditLog.exported', details });
    return matching(tx, filter, timeZone);
  });
  return exportedRows(
    (id) => inScope(database, actor, filter, (tx) => entriesAfter(tx, condition, id, timeZone)),
    timeZone,
  );
}

/** There are only routes that read. The database's roles could not change an entry in any case. */
export function auditModule({ database }: Context): Module {
  return {
    routes: [
      routeWithoutTransaction(listAuditLog, ADMIN, async ({ actor, query }) =>
        inScope(database, actor, query, async (tx) =>
          pageOfEntries(tx, await matching(tx, query, actor.timeZone), query, actor.timeZone),
        ),
      ),
      routeWithoutTransaction(exportAuditLog, ADMIN, async ({ actor, query, reply }) =>
        csvDownload(reply, 'audit-log.csv', HEADINGS, await startExport(database, actor, query)),
      ),
    ],
  };
}
