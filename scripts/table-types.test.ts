import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

test('the table types are those of the migrations, as npm run table-types writes them', async () => {
  const { stdout } = await promisify(execFile)('node_modules/.bin/tsx', [
    'scripts/table-types.ts',
    '--print',
  ]);
  expect(await readFile('server/src/core/database/schema.generated.ts', 'utf8')).toBe(stdout);
});
