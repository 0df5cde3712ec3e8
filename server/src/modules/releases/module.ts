import { sql } from 'kysely';
import { attempt } from '../../core/attempt';
import type { Context, Module } from '../../core/context';
import { createLoop } from '../../core/loop';
import { registerAuditNames } from '../audit';
import {
  publishFolders,
  releaseBundledArtifacts,
  releaseDemoArtifacts,
  tellOfFailedUpgrade,
} from './bundled-artifacts';
import { addEmbedRoutes } from './embed-routes';
import { addFileRoutes } from './file-routes';
import { Lineups } from './lineups';
import { addPageRoutes } from './page-routes';
import { readPinsFile, runnablePins } from './pins';
import { registryRoutes } from './registry-routes';
import type { Registry } from './resolve-release';

const WATCH_PAUSE_MS = 300;

registerAuditNames({
  actions: /^rollout\.started$/,
  idIn: 'account_ids',
  shownAs: 'accounts',
  nameOf: (ids) => sql`(select coalesce(string_agg(name, ', ' order by name), 'none') from published.account
    where (${ids})::jsonb @> to_jsonb(account.id))`,
});

export function releasesModule(context: Context): Module {
  const { config, database, log } = context;
  const { WATCH_ARTIFACTS, EXTRA_ARTIFACTS_DIR, PINS_FILE } = config.settings;
  const lineups = new Lineups();
  const registry: Registry = { lineups, fallsBack: !WATCH_ARTIFACTS };

  async function releaseBundled(): Promise<undefined> {
    if (config.artifactsDir) await releaseBundledArtifacts(database, lineups, config.artifactsDir);
  }

  return {
    async start() {
      // The versions that are live still work, and messages must go out whatever becomes of the pages.
      await attempt(context, {
        key: 'bundled-builds',
        tries: 1,
        run: releaseBundled,
        setAside: tellOfFailedUpgrade,
      });
      if (config.demoArtifactsDir) await releaseDemoArtifacts(database, lineups, config.demoArtifactsDir);
      if (EXTRA_ARTIFACTS_DIR)
        await publishFolders(database, EXTRA_ARTIFACTS_DIR, 'EXTRA_ARTIFACTS_DIR', 'team');
      if (PINS_FILE) {
        const wanted = await readPinsFile(database, lineups, PINS_FILE);
        const { pins, causes } = await database.acrossAccounts((tx) => runnablePins(tx, lineups, wanted));
        for (const cause of causes) log.error(cause);
        registry.installationPins = pins;
      }
    },
    routes: registryRoutes(database, registry),
    plugin(app) {
      addFileRoutes(app, context);
      addEmbedRoutes(app, context, registry);
      addPageRoutes(app, context, registry);
    },
    workers: WATCH_ARTIFACTS ? [createLoop(log, WATCH_PAUSE_MS, releaseBundled)] : [],
  };
}
