import { sql } from 'kysely';
import { SECOND } from '../core/clock';
import type { Context, Module } from '../core/context';
import { assertRoom } from '../core/database/assert-room';
import { DatabaseOutage } from '../core/database/outage';
import type { Pool } from '../core/database/pool';
import { withinDeadline } from '../core/deadline';
import { PUBLIC } from '../core/http/guard';
import { isDatabaseError } from '../core/log';
import { hasFailingLoop } from '../core/loop';

const ANSWER_WITHIN_MS = 3.5 * SECOND;
/** Anyone may ask, and each probe is a write, so one serves all who ask in this time. */
const PROBE_SERVES_MS = SECOND / 2;
const SILENT = 'The database does not answer.';

/** `/readyz` is 200 only while this process can do its job. */
export function readinessModule({ database, log }: Context, pool: Pool): Module {
  let probe: Promise<string | undefined> | undefined;

  async function probeDatabase(): Promise<string | undefined> {
    setTimeout(() => (probe = undefined), PROBE_SERVES_MS).unref();
    const written = database.acrossAccounts(async (tx) => {
      await assertRoom(tx);
      await sql`insert into write_probe default values; delete from write_probe`.execute(tx);
    });
    try {
      await withinDeadline(written, ANSWER_WITHIN_MS, () => new DatabaseOutage(SILENT));
    } catch (error) {
      log.warn(error, 'The database is not ready');
      return isDatabaseError(error) ? 'The database cannot write. Its disk may be full.' : SILENT;
    }
  }

  async function findProblem(): Promise<string | undefined> {
    const problem = pool.isSilent() ? SILENT : await (probe ??= probeDatabase());
    if (problem || pool.isSilent()) return problem ?? SILENT;
    return hasFailingLoop(log) ? 'Background work is stuck or keeps failing. The log says why.' : undefined;
  }

  return {
    plugin(app) {
      app.get('/readyz', PUBLIC, async (_request, reply) => {
        const Message = await findProblem();
        return Message ? reply.code(503).send({ Message }) : { status: 'ready' };
      });
    },
  };
}
