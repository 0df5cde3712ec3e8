import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Refusal } from './core/http/refusal';
import { workbookBytes } from './core/http/xlsx-download';
import { StartupError } from './core/startup-error';
import { readDischarges } from './modules/followup/import/read-discharges';
import { readArchive } from './modules/releases/read-archive';
import { readBatches, readHeader } from './operations/backup/read-backup';
import { archiveOf, remoteBuild } from './testing/builds';

const SPLINTERS = [
  '',
  '\0',
  '\n',
  '"',
  ',',
  '[',
  '<',
  '&#0;',
  '&#xD800;',
  '-1',
  '9999999999',
  '😀',
  '\\u0000',
];
const damage = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    lost: fc.constantFrom(0, 1, 1, 5, Infinity),
    put: fc.oneof(
      fc.constantFrom(...SPLINTERS).map((text) => Buffer.from(text)),
      fc.uint8Array({ minLength: 1, maxLength: 1 }),
    ),
  }),
  { minLength: 1, maxLength: 3 },
);

/** The reader takes the whole file. Damaged, it takes it still or refuses it in words. */
async function fuzz(whole: Uint8Array, read: (bytes: Buffer) => Promise<unknown>, numRuns = 200) {
  await read(Buffer.from(whole));
  let refused = 0;
  const property = fc.asyncProperty(damage, async (harms) => {
    const bytes = harms.reduce<Buffer>((file, { at, lost, put }) => {
      const from = at % (file.length + 1);
      return Buffer.concat([file.subarray(0, from), put, file.subarray(from + lost)]);
    }, Buffer.from(whole));
    await read(bytes).catch((error) => {
      if (!(error instanceof Refusal || error instanceof StartupError)) throw error;
      refused += 1;
    });
  });
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  expect(refused).toBeGreaterThan(0);
}

describe('a list of discharges', () => {
  const headings = ['Patient Name', 'Mobile Phone', 'Discharge Date', 'Communication Type', 'MRN', 'Tags'];
  const row = ['Example, Ann', '617-555-0142', '3/14/2030', 'SMS', '1.2E+1', 'a|b'];
  async function read(bytes: Buffer) {
    const { rows } = await readDischarges(bytes, {}, '2030-03-15');
    const stated = rows.flatMap(({ person, episode }) => Object.values({ ...person, ...episode }));
    expect(stated.join()).not.toMatch(/[\0\p{Surrogate}]/u);
  }
  const workbook = () =>
    buffer(workbookBytes([{ name: 'List', columns: headings.map((one) => [one, 9]), rows: [row] }]));

  test('as text', () => fuzz(Buffer.from(`${headings.join()}\n"${row.join('","')}"\n`), read));

  // Few, since each workbook starts a thread.
  test('as a workbook', async () => fuzz(await workbook(), read, 20));
});

describe("a remote's build", () => {
  const build = remoteBuild('people', '1.0.0');

  test('in its archive', async () =>
    fuzz(gunzipSync(await archiveOf(build)), (tar) => readArchive(gzipSync(tar))));

  test('in its manifest', () =>
    fuzz(Buffer.from(build['manifest.json']), async (manifest) =>
      readArchive(await archiveOf({ ...build, 'manifest.json': manifest.toString() })),
    ));
});

describe('a backup', () => {
  const header = { hearthlineBackup: 1, takenAt: '', migrations: [], sequences: {} };
  const lines = [header, ['table', 'label'], { id: 1 }, ['end', 1]].map(
    (line) => `${JSON.stringify(line)}\n`,
  );
  let folder: string;
  beforeAll(async () => (folder = await mkdtemp(join(tmpdir(), 'hearthline-test-'))));
  afterAll(() => rm(folder, { recursive: true }));

  async function read(bytes: Buffer) {
    const file = join(folder, 'backup');
    await writeFile(file, bytes);
    await readHeader(file);
    for await (const [table] of readBatches(file)) expect(typeof table).toBe('string');
  }

  test('in its compressed bytes', () => fuzz(gzipSync(lines.join('')), read));

  test('in the line that names a table', () =>
    expect(read(gzipSync(`${lines[0]}["table\n`))).rejects.toThrow('is damaged'));

  test('in its lines', () => fuzz(Buffer.from(lines.join('')), (text) => read(gzipSync(text))));
});
