import * as api from '@hearthline/shared-api/releases';
import type { Database, Tx } from '../../core/database/database';
import { conflict, notFound } from '../../core/http/refusal';
import { type Route, routeWithKey, routeWithoutTransaction } from '../../core/http/route';
import { publishArtifact } from './artifacts';
import { countLoadFailure } from './load-failures';
import { judgePins, storePins } from './pins';
import { promote, rollBack, withdraw } from './promotions';
import {
  assertInScope,
  issueToken,
  listTokens,
  publishTokenFinder,
  type Releaser,
  revokeToken,
} from './publish-tokens';
import { readArchive } from './read-archive';
import type { Registry } from './resolve-release';
import { listAccounts, removeRollout, rollOut } from './rollouts';
import { pageOfMoves, readStatus } from './status';

const SEE = { permission: ['Releases:Update', 'Releases:Pin'] };
const UPDATE = { permission: 'Releases:Update' };
const PIN = { permission: 'Releases:Pin' };

const buildOf = ({ Name, Version }: { Name: string; Version: string }) => ({ name: Name, version: Version });

export function registryRoutes(database: Database, registry: Registry): Route[] {
  const { lineups } = registry;
  const { acrossAccounts } = database;
  const token = publishTokenFinder(database);

  async function change<Result>(caller: Releaser, name: string, work: (tx: Tx) => Promise<Result>) {
    await assertInScope(database, caller, name);
    return acrossAccounts(work);
  }

  async function publish(caller: Releaser, archive: Buffer) {
    const { manifest, files } = await readArchive(archive);
    await assertInScope(database, caller, manifest.name);
    const IsNew = await publishArtifact(database, caller, 'team', manifest, async (file) => files.get(file));
    return { Name: manifest.name, Version: manifest.version, IsNew };
  }

  return [
    routeWithKey(api.getRegistryStatus, SEE, token, () => acrossAccounts(readStatus)),
    routeWithKey(api.listChannelMoves, SEE, token, ({ query }) =>
      acrossAccounts((tx) => pageOfMoves(tx, query)),
    ),
    routeWithKey(api.publishArchive, UPDATE, token, ({ caller, body }) => publish(caller, body), {
      bodyLimit: api.ARCHIVE_LIMITS.packedBytes,
    }),
    routeWithKey(api.withdrawArtifact, UPDATE, token, ({ caller, params }) =>
      change(caller, params.name, (tx) => withdraw(tx, caller, params)),
    ),
    routeWithKey(api.promoteArtifact, UPDATE, token, ({ caller, params, body }) =>
      change(caller, body.Name, (tx) => promote(tx, lineups, caller, params.channel, buildOf(body))),
    ),
    routeWithKey(api.rollBackArtifact, UPDATE, token, ({ caller, params, body }) =>
      change(caller, body.Name, (tx) => rollBack(tx, lineups, caller, params.channel, body.Name)),
    ),
    routeWithKey(api.startRollout, UPDATE, token, ({ caller, params: { name }, body }) =>
      change(caller, name, (tx) => rollOut(tx, lineups, caller, { name, version: body.Version }, body)),
    ),
    routeWithKey(api.endRollout, UPDATE, token, async ({ caller, params: { name } }) => {
      if (!(await change(caller, name, (tx) => removeRollout(tx, caller, name))))
        throw notFound(`A rollout of ${name}`);
    }),
    routeWithoutTransaction(api.listRolloutAccounts, UPDATE, () => acrossAccounts(listAccounts)),

    routeWithoutTransaction(api.listPublishTokens, UPDATE, () => acrossAccounts(listTokens)),
    routeWithoutTransaction(api.issuePublishToken, UPDATE, ({ actor, body, once }) =>
      acrossAccounts((tx) => once(tx, () => issueToken(tx, actor, body.Name, body.Label))),
    ),
    routeWithoutTransaction(api.revokePublishToken, UPDATE, ({ actor, params }) =>
      acrossAccounts((tx) => revokeToken(tx, actor, params.id)),
    ),

    routeWithoutTransaction(api.checkPins, PIN, async ({ body }) => ({
      Problems: await acrossAccounts((tx) => judgePins(tx, lineups, body.Pins)),
    })),
    routeWithoutTransaction(api.setPins, PIN, ({ actor, body }) =>
      acrossAccounts(async (tx) => {
        if (registry.installationPins)
          throw conflict('This installation is pinned by PINS_FILE, for every visitor.');
        const Problems = await judgePins(tx, lineups, body.Pins);
        await storePins(tx, actor, body.Pins);
        return { Problems };
      }),
    ),
    routeWithoutTransaction(api.resetPins, {}, ({ actor }) =>
      acrossAccounts((tx) => storePins(tx, actor, {})),
    ),

    routeWithoutTransaction(api.reportLoadFailure, {}, ({ body }) =>
      acrossAccounts((tx) => countLoadFailure(tx, buildOf(body), body.Kind, Boolean(body.FellBackTo))),
    ),
  ];
}
