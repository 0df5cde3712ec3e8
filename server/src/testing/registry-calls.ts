import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { archiveOf, hostBuild, remoteBuild, writeBuilds } from './builds';
import { accepted } from './planner';
import type { TestClient } from './test-client';
import { portalForTests, type TestAccount, type TestPortal, type TestUser } from './test-portal';

export const API = '/api/v2/releases';
export const needsUi = (range: string) => ({ shared: { '@hearthline/shared-ui': range } });

/** Publishes, promotes and reads releases, by default as `root`, who is Super. */
function registryCalls(portal: TestPortal, root: () => TestUser) {
  const upload = (archive: Buffer, client: TestClient = root()) => client.post(`${API}/artifacts`, archive);
  const publish = async (build: Parameters<typeof archiveOf>[0], client: TestClient = root()) =>
    upload(await archiveOf(build), client);
  const promote = (Name: string, Version: string, client: TestClient = root(), channel = 'production') =>
    client.post(`${API}/channels/${channel}/promote`, { Name, Version });
  const rollBack = (Name: string, client: TestClient = root()) =>
    client.post(`${API}/channels/production/rollback`, { Name });
  const withdraw = (name: string, version: string) =>
    root().post(`${API}/artifacts/${name}/${version}/withdraw`);
  const release = async (client = portal.visitor) => (await client.get('/release.json')).body;
  const running = async (name: string, client?: TestClient) => (await release(client)).remotes[name]?.version;
  const status = async () => (await root().get(API)).body;
  const history = async () => (await root().get(`${API}/history?channel=production`)).body.Moves;
  async function ship(name: string, version: string, manifest = {}) {
    await publish(remoteBuild(name, version, manifest));
    await accepted(promote(name, version));
  }

  return { upload, publish, promote, rollBack, withdraw, release, running, status, history, ship };
}

declare const beforeAll: (hook: () => Promise<void>) => void;
declare const afterAll: (hook: () => void) => void;

/** The builds that the product comes with, in a folder that lasts for the tests of a file. */
function bundledBuildsForTests() {
  const folder = mkdtempSync(join(tmpdir(), 'hearthline-registry-'));
  const artifactsDir = join(folder, 'artifacts');
  writeBuilds(
    artifactsDir,
    hostBuild('1.0.0'),
    remoteBuild('people', '1.0.0'),
    remoteBuild('inbox', '1.0.0'),
  );
  afterAll(() => rmSync(folder, { recursive: true }));
  return { folder, artifactsDir };
}

/** One portal with a host and two remotes live, for the tests of a file. `maple` is filled before they run. */
export function registryForTests() {
  const builds = bundledBuildsForTests();
  const portal = portalForTests({ artifactsDir: builds.artifactsDir });
  const maple = {} as TestAccount & { root: TestUser };
  beforeAll(async () => {
    const account = await portal.addAccount({ name: 'Maple' });
    Object.assign(maple, account, { root: await portal.addUser(account.id, { isSuper: true }) });
  });
  return { ...builds, ...registryCalls(portal, () => maple.root), portal, maple };
}
