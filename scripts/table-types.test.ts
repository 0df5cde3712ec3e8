import { readFile } from 'node:fs/promises';
import { generateTableTypes, TYPES_FILE } from './table-types';

test('the table types are those of the migrations, as npm run table-types writes them', async () => {
  expect(await readFile(TYPES_FILE, 'utf8')).toBe(await generateTableTypes());
});
