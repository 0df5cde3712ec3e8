// PGlite blocks the thread that it runs on, so it gets one of its own.
// This file is JavaScript because Node runs it as it is, under Jest too.
import { Buffer } from 'node:buffer';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { dirname, join } from 'node:path';
import process from 'node:process';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite, types } from '@electric-sql/pglite';
import { flushFile, flushFolder } from '../flush.mjs';
import { FlushingFS } from './flushing-fs.mjs';

/** @type {string} */
const folder = workerData.folder;
let lastFatal = '';

// Only Linux gives each thread a priority of its own. A greater number is a lower priority.
if (workerData.isLowPriority && process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

/** PGlite would go on answering after a PANIC, from memory that no longer matches the disk. This ends only the thread. */
function stop() {
  parentPort?.postMessage({ stopped: lastFatal });
  process.exit(1);
}

/** @param {string} path */
async function flushTree(path) {
  for (const entry of await readdir(path, { withFileTypes: true }))
    await (entry.isDirectory() ? flushTree : flushFile)(join(path, entry.name));
  await flushFolder(path);
}

// A kill during the first initialization leaves a folder that never opens, so it is made aside.
if (!existsSync(folder)) {
  const aside = `${folder}.new`;
  await rm(aside, { recursive: true, force: true });
  await mkdir(aside, { mode: 0o700 });
  await (await PGlite.create(aside)).close();
  await flushTree(aside);
  await rename(aside, folder);
}
await flushFolder(dirname(folder));

const database = await PGlite.create({
  fs: new FlushingFS(folder, stop),
  // -F switches flushing off, and PGlite's fdatasync does nothing.
  startParams: [...PGlite.defaultStartParams.filter((one) => one !== '-F'), '-c', 'wal_sync_method=fsync'],
  // PGlite's own conversion of bytes goes one by one, which takes seconds for an attachment.
  parsers: {
    [types.INT8]: Number,
    [types.DATE]: String,
    [types.BYTEA]: (hex) => new Uint8Array(Buffer.from(hex.slice(2), 'hex')),
  },
  // Bytes that are left as they are go in binary, at half the size of their hex.
  serializers: { [types.BYTEA]: (bytes) => /** @type {any} */ (bytes) },
  onStderr(line) {
    lastFatal = /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastFatal;
    return false;
  },
}).catch((error) => {
  throw new Error(lastFatal || error.message);
});

let hasFailed = false;

/** @param {import('./embedded-thread').WorkerRequest} request */
async function answer(request) {
  if (request === 'close') return database.close();
  // Only a text without values may hold several statements.
  const results = request.values.length
    ? [await database.query(request.text, request.values)]
    : await database.exec(request.text);
  // PGlite does not name the command. Kysely takes the count only from one that writes, and must hear when a commit
  // came after a failed statement, and so rolled back.
  return {
    command: hasFailed && request.text === 'commit' ? 'ROLLBACK' : 'UPDATE',
    rowCount: results.at(-1)?.affectedRows ?? 0,
    rows: results.flatMap(({ rows }) => rows),
  };
}

parentPort?.on('message', (request) => {
  answer(request).then(
    (result) => {
      hasFailed = false;
      parentPort?.postMessage({ result });
    },
    ({ message, code, severity, constraint, table }) => {
      hasFailed ||= Boolean(severity);
      if (severity === 'FATAL' || severity === 'PANIC') stop();
      parentPort?.postMessage({ error: { message, code, severity, constraint, table } });
    },
  );
});
parentPort?.postMessage({});
