import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '..');
const { exports: entries } = JSON.parse(readFileSync(join(ROOT, 'shared-api/package.json'), 'utf8'));

/** They are POSTs for the size of their question, and change nothing. */
const READS = [
  'exportReport',
  'findLikelyDuplicates',
  'getProfilesByIds',
  'streamSmartContent',
  'validateEvent',
];

/** What the host loads after sign-in. The forms of signing in go without shared-ui, for the size of their page. */
const OF_HOST = ['pins', 'portal', 'session', 'shell'].map((folder) => join('host/src', folder));

/** Nobody waits for it, and its failure is not shown. */
const REPORTS = ['reportClientError'];

test("the remotes, the widgets and the host's own pages only read with callApi, and so write with useWrite", async () => {
  const modules = Object.values(entries).map((file) => import(join(ROOT, 'shared-api', file)));
  const calls = Object.assign({}, ...(await Promise.all(modules)));
  const sources = readdirSync(ROOT)
    .filter((folder) => /^(remote-|shared-(ui|messages)$)/.test(folder))
    .map((folder) => join(folder, 'src'))
    .concat(OF_HOST)
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const uses = sources.flatMap((file) =>
    [...readFileSync(join(ROOT, file), 'utf8').matchAll(/\bcallApi\(\s*(\w+)/g)].map(([, name]) => ({
      file,
      name,
    })),
  );

  expect(uses.length).toBeGreaterThan(0);
  expect(
    uses.filter(({ name }) => calls[name]?.method !== 'GET' && ![...READS, ...REPORTS].includes(name)),
  ).toEqual([]);
});
