// PGlite blocks the thread that it runs on, so it gets one of its own.
// This file is JavaScript because Node runs it as it is, under Jest too.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite, types } from '@electric-sql/pglite';

/** @type {string} */
const folder = workerData.folder;
const options = { parsers: { [types.INT8]: Number, [types.DATE]: String } };

// A kill during the first initialisation leaves a folder that never opens, so it is made aside.
if (!existsSync(folder)) {
  const aside = `${folder}.new`;
  rmSync(aside, { recursive: true, force: true });
  await (await PGlite.create(aside)).close();
  renameSync(aside, folder);
}
const database = await PGlite.create(folder, options);

/** @param {import('./embedded-pool').WorkerRequest} request */
async function answer(request) {
  if (request === 'close') return database.close();
  // Only a text without values may hold several statements.
  const results = request.values.length
    ? [await database.query(request.text, request.values)]
    : await database.exec(request.text);
  // Kysely takes the count only from a command that writes, and PGlite does not name the command.
  return {
    command: 'UPDATE',
    rowCount: results.at(-1)?.affectedRows ?? 0,
    rows: results.flatMap(({ rows }) => rows),
  };
}

parentPort?.on('message', (request) => {
  answer(request).then(
    (result) => parentPort?.postMessage({ result }),
    ({ message, code, severity, constraint, table }) =>
      parentPort?.postMessage({ error: { message, code, severity, constraint, table } }),
  );
});
parentPort?.postMessage({});
