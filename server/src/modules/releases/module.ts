import type { Context, Module } from '../../core/context';
import { createLoop } from '../../core/loop';
import { addBrowserRoutes } from './browser-routes';
import { releaseBundledArtifacts } from './bundled-artifacts';

const WATCH_PAUSE_MS = 300;

export function releasesModule(context: Context): Module {
  const { config, database, log } = context;

  async function releaseBundled(): Promise<undefined> {
    if (config.artifactsDir) await releaseBundledArtifacts(database, config.artifactsDir);
  }

  return {
    start: releaseBundled,
    plugin: (app) => addBrowserRoutes(app, context),
    workers: config.settings.WATCH_ARTIFACTS ? [createLoop(log, WATCH_PAUSE_MS, releaseBundled)] : [],
  };
}
