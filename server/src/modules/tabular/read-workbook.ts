import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { IMPORT_MAX_UNPACKED_BYTES } from '@hearthline/shared-api/people';
import { unzipSync } from 'fflate';
import { badRequest } from '../../core/http/refusal';

const MOST_SECONDS = 60;
const MOST_HEAP_MB = 768;
const DAMAGED =
  'This workbook is damaged or incomplete. Open it in your spreadsheet program and save it again.';
const TOO_LARGE = `This workbook unpacks to more than ${IMPORT_MAX_UNPACKED_BYTES / 2 ** 20} MB. Split it, or save the sheet that you need as CSV.`;

export interface Sheet {
  name: string;
  /** CSV with a line for each row, so that a line's number is the row's. */
  text: string;
}

/**
 * The library never pauses, so it runs in a thread with limits of its own. The archive is packed anew
 * from its declared sizes first, so that one that lies about them gets no more room.
 */
const READER = String.raw`
  const { parentPort, workerData } = require('node:worker_threads');
  const { unzipSync, zipSync } = require(workerData.fflate);
  const library = require(workerData.library);
  const write = (cell) => {
    if (cell instanceof Date) {
      const moment = new Date(Math.round(cell / 1000) * 1000).toISOString();
      return moment < '1900' ? moment.slice(11, 16) : moment.slice(0, 10);
    }
    const text = String(cell ?? '').replace(/[\r\n]+/g, ' ');
    return /[",]/.test(text) ? '"' + text.replaceAll('"', '""') + '"' : text;
  };
  const parts = unzipSync(workerData.bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  (library.default ?? library)(Buffer.from(zipSync(parts, { level: 0 }))).then((sheets) =>
    parentPort.postMessage(
      sheets.map(({ sheet, data }) => ({ name: sheet, text: data.map((row) => row.map(write).join()).join('\n') })),
    ),
  );
`;

export const isArchive = (bytes: Buffer) => bytes.toString('latin1', 0, 4) === 'PK\x03\x04';

/** The sheets that hold anything. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  checkDirectory(bytes);
  const { resolve } = createRequire(import.meta.url);
  const worker = new Worker(READER, {
    eval: true,
    execArgv: [],
    workerData: { bytes, fflate: resolve('fflate'), library: resolve('read-excel-file/node') },
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
  });
  try {
    const [sheets] = await once(worker, 'message', { signal: AbortSignal.timeout(MOST_SECONDS * 1000) });
    return (sheets as Sheet[]).filter(({ text }) => /[^\s,]/.test(text));
  } catch (error) {
    const { code } = error as { code?: unknown };
    if (code === 'MODULE_NOT_FOUND') throw error;
    const isTooBig = code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR';
    throw badRequest(
      isTooBig ? 'This workbook has too many cells. Save the sheet that you need as CSV.' : DAMAGED,
    );
  } finally {
    void worker.terminate();
  }
}

/** Reads only the archive's table of contents. */
function checkDirectory(bytes: Buffer): void {
  const names = new Set<string>();
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        names.add(name);
        unpacked += Math.max(size, originalSize);
        return false;
      },
    });
  } catch {
    throw badRequest(DAMAGED);
  }
  if (!names.has('xl/workbook.xml'))
    throw badRequest(
      'This file is a zip archive or a document other than an Excel workbook. Save the list as .xlsx or "CSV UTF-8".',
    );
  if (unpacked > IMPORT_MAX_UNPACKED_BYTES) throw badRequest(TOO_LARGE);
}
