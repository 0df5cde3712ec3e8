import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostBuild, remoteBuild, writeBuilds } from '../../testing/builds';
import { accepted } from '../../testing/planner';
import { registryForTests } from '../../testing/registry-calls';
import { importsInScripts } from './imports-in-scripts';

const { portal, folder, artifactsDir, upload, publish, promote, release, running, history } =
  registryForTests();

// Built with the tool of release 1.0.0, which lists no imports. The first follows that release's docs, and has a
// property of its own called SendForecast. The second imports SendForecast and useHasCommunityName.
const menus = (version: string) =>
  readFileSync(join(__dirname, `../../../../fixtures/released/remotes/menus-${version}.tgz`));

const PROMISED = Object.fromEntries(
  readFileSync(join(__dirname, '../../../../fixtures/released/exports.txt'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
    .map(([entry, names]) => [entry, names.split(' ')]),
);
const GONE = 'menus 2.0.0 imports SendForecast, useHasCommunityName from shared-ui';

/** Restarts with a host that has every library in the range that the remotes ask for. */
async function upgradeTo(version: string, offers?: object, environment = {}) {
  const host = hostBuild(version);
  const manifest = JSON.parse(host['manifest.json']);
  const provides = {
    ...manifest.provides,
    'react-dom': '19.3.1',
    'react-router-dom': '7.18.8',
    'react-hook-form': '7.94.0',
    swr: '2.5.1',
    '@emotion/react': '11.14.0',
    '@hearthline/shared-auth': '1.0.0',
  };
  writeBuilds(artifactsDir, { ...host, 'manifest.json': JSON.stringify({ ...manifest, provides, offers }) });
  await portal.restart({ environment });
}

describe('under a host that keeps only the promised names', () => {
  beforeAll(async () => {
    await upgradeTo('1.1.0');
    for (const version of ['1.0.0', '2.0.0']) {
      await accepted(upload(menus(version)));
      await accepted(promote('menus', version));
    }
    await upgradeTo('1.2.0', PROMISED);
  });

  test('the upgrade takes off a live remote that imports another, and names it', async () => {
    expect(await running('menus')).toBeUndefined();
    expect((await history())[0].Notes).toEqual([expect.stringContaining(`was taken off: ${GONE}`)]);
  });

  test('the gate refuses it by name, and accepts the version that follows the docs', async () => {
    expect(await promote('menus', '2.0.0')).toMatchObject({
      status: 409,
      body: { Problems: [expect.stringContaining(`${GONE}, which the live host does not have.`)] },
    });
    await accepted(promote('menus', '1.0.0'));
  });

  test('it is no fallback', async () => {
    expect((await release()).remotes.menus).not.toHaveProperty('fallback');
  });

  test('a build that lists its imports is judged by the list', async () => {
    await publish(remoteBuild('listed', '1.0.0', { imports: { '@hearthline/shared-ui': ['Page', 'Gone'] } }));
    expect((await promote('listed', '1.0.0')).body.Message).toMatch('imports Gone from shared-ui');
  });

  test("an installation's pin of it is ignored", async () => {
    const PINS_FILE = join(folder, 'pins.json');
    writeFileSync(PINS_FILE, '{ "menus": "2.0.0" }');
    await upgradeTo('1.2.0', PROMISED, { PINS_FILE });
    expect((await release()).remotes.menus).toMatchObject({ version: '1.0.0', source: 'channel' });
  });
});

test('a variable of the same name as an import is not taken for it', () => {
  const entry = '{100:{fallback:()=>{},shareKey:"@hearthline/shared-ui"}}';
  const chunk = 'self.chunks.push([[1],{7(e,t,n){var a=n(100),b=e(100);a.Page;b.Other;(a=>a.Own)(t)}}])';
  expect(importsInScripts(entry, [chunk, 'no script (100)'])).toEqual({ '@hearthline/shared-ui': ['Page'] });
});
