import { SECOND } from '../clock';
import { withinDeadline } from '../deadline';
import { StartupError } from '../startup-error';
import { createLine, tooLongInLine } from './embedded-line';
import { type EmbeddedThread, startThread } from './embedded-thread';
import { inBackground } from './give-way';
import { DatabaseOutage } from './outage';
import { DEFAULT_DEADLINE_MS, type Pool, type QueryResult } from './pool';
import { type EngineConnection, withDeadlines } from './with-deadlines';

/** Opening takes a core for a second or two, so a database that does not open, as on a full disk, is left for this long. */
const REOPEN_PAUSE_MS = 3 * SECOND;

/** Bytes cross the thread boundary as Uint8Array, where pg gives a Buffer. */
function restoreBuffers({ rows }: QueryResult): void {
  for (const row of rows as Record<string, unknown>[]) {
    for (const [column, value] of Object.entries(row)) {
      if (ArrayBuffer.isView(value))
        row[column] = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
    }
  }
}

/**
 * PGlite as a pool of one: a caller has the only connection until it releases it. PGlite cannot cancel a statement,
 * so one that overruns ends the thread, and the next caller opens the folder again, as after a crash.
 */
export async function openEmbeddedPool(
  folder: string,
  deadlineMs = DEFAULT_DEADLINE_MS,
  { isLowPriority = false } = {},
): Promise<Pool> {
  let thread = await startThread(folder, isLowPriority).catch((error: Error) => {
    throw new StartupError(`The database in ${folder} cannot be opened. ${error.message}`);
  });
  const line = createLine();
  let reopening: Promise<EmbeddedThread> | undefined;
  let isEnded = false;

  async function reopen(): Promise<EmbeddedThread> {
    try {
      await thread.terminate();
      thread = await startThread(folder, isLowPriority);
      reopening = undefined;
      return thread;
    } catch (error) {
      setTimeout(() => (reopening = undefined), REOPEN_PAUSE_MS).unref();
      throw error;
    }
  }

  const connectionTo = ({ ask, isBusy, terminate }: EmbeddedThread): EngineConnection => ({
    async query(text, values = []) {
      const result = await ask({ text, values: [...values] });
      restoreBuffers(result);
      return result;
    },
    release: line.leave,
    discard() {
      const ended = isBusy() ? void terminate() : ask({ text: 'rollback', values: [] });
      void Promise.allSettled([ended]).then(line.leave);
    },
  });

  return withDeadlines(deadlineMs, {
    name: 'embedded',
    async connect(limitMs) {
      if (isEnded) throw new DatabaseOutage('The database is closed');
      // Long enough to outwait a statement that overruns.
      await line.enter(2 * limitMs);
      try {
        if (thread.hasStopped()) await withinDeadline((reopening ??= reopen()), 2 * limitMs, tooLongInLine);
        return connectionTo(thread);
      } catch (error) {
        line.leave();
        throw error;
      }
    },
    isSilent: () => false,
    async end() {
      isEnded = true;
      // A close that fails loses nothing: the next start recovers as after a crash.
      await inBackground(() => line.enter(DEFAULT_DEADLINE_MS))
        .then(() => reopening)
        .then(() => withinDeadline(thread.ask('close'), DEFAULT_DEADLINE_MS, tooLongInLine))
        .catch(() => undefined);
      await thread.terminate();
    },
  });
}
