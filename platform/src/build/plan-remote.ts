import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import type { Compilation } from 'webpack';
import { lifecyclesModuleOf } from '../lifecycles';
import { ON_DEMAND_CHUNKS, packageOf, SHARED_MODULES } from '../shared-modules';
import { chunkRetryPlugin } from './chunk-retry-plugin';
import { fixedIdsPlugin } from './fixed-ids-plugin';
import { iconDrawing } from './icon-drawing';
import { apiRange, rangeFrom, sharedVersions } from './installed-version';
import { LIFECYCLES_CHUNK, lifecyclesAlias, lifecyclesRequest } from './lifecycles-module';
import { type BuildOptions, type BuildPlan, preset, scriptsOf } from './preset';
import { readDeclaration } from './read-declaration';
import { sharedExportsPlugin } from './shared-exports-plugin';
import { importedNames, onDemandIn } from './shared-names';
import { singletonPlugin } from './singleton-plugin';
import { sheetsOf } from './style-sheets';

const ENTRY = 'remote-entry.js';

/** `./features/list/profiles-page` gives `features-list-profiles-page`. */
const chunkNameOf = (module: string) => module.replace(/^\W+/, '').replace(/\W+/g, '-');

function withFiles<Part extends { module: string }>(compilation: Compilation, part: Part) {
  const chunkName = chunkNameOf(part.module);
  return {
    ...part,
    files: scriptsOf(compilation, chunkName),
    onDemand: onDemandIn(compilation, compilation.namedChunkGroups.get(chunkName)?.chunks),
    sheets: sheetsOf(compilation, chunkName),
  };
}

/** A remote that never imports an on-demand library does not care which version the host has. */
function rangesInUse(compilation: Compilation, ranges: Record<string, string>) {
  const used = onDemandIn(compilation, compilation.chunks);
  return Object.fromEntries(
    Object.entries(ranges).filter(([library]) => !(library in ON_DEMAND_CHUNKS) || used.includes(library)),
  );
}

export async function planRemote(options: BuildOptions): Promise<BuildPlan> {
  const { dir, version } = options;
  const { name, routes, fills, needs, ...declaration } = await readDeclaration(dir);
  const navigation = await Promise.all(
    declaration.navigation.map(async (item) => ({ ...item, drawing: await iconDrawing(item.icon) })),
  );
  const shared = Object.fromEntries(
    Object.entries(sharedVersions(dir)).map(([library, installed]) => [library, rangeFrom(installed)]),
  );

  // With the version in both names, two versions in one page never run each other's chunks.
  const container = `remote_${name}_${version}`.replace(/\W/g, '_');
  const base = preset(options, container);

  const exposes = Object.fromEntries(
    [...routes, ...fills].map(({ module }) => [
      module,
      { import: `./${join('src', module)}`, name: chunkNameOf(module) },
    ]),
  );
  for (const { module } of routes)
    exposes[lifecyclesModuleOf(module)] = {
      import: lifecyclesRequest(module, chunkNameOf(module)),
      name: LIFECYCLES_CHUNK,
    };
  const retries = chunkRetryPlugin([...new Set(Object.values(exposes).map((exposed) => exposed.name))]);

  const federation = new ModuleFederationPlugin({
    name: container,
    filename: ENTRY,
    // A property can be deleted before a retry, which a `var` cannot.
    library: { type: 'self', name: container },
    exposes,
    shared: Object.fromEntries(
      SHARED_MODULES.map((module) => [
        module,
        {
          import: false as const,
          singleton: true,
          requiredVersion: shared[packageOf(module)] ?? (false as const),
          strictVersion: module.startsWith('@hearthline/'),
        },
      ]),
    ),
    shareStrategy: 'loaded-first',
    experiments: { externalRuntime: true },
    manifest: false,
    dts: false,
    dev: false,
  });

  return {
    config: {
      ...base,
      entry: {},
      resolve: { ...base.resolve, alias: lifecyclesAlias(dir) },
      plugins: [...base.plugins, singletonPlugin, sharedExportsPlugin, fixedIdsPlugin, retries, federation],
    },
    describe: (compilation) => ({
      kind: 'remote',
      name,
      version,
      api: apiRange(dir),
      shared: rangesInUse(compilation, shared),
      imports: importedNames(compilation),
      container,
      entry: ENTRY,
      hasLifecycles: true,
      routes: routes.map((route) => withFiles(compilation, route)),
      navigation,
      search: declaration.search,
      fills: fills.map((fill) => withFiles(compilation, fill)),
      needs,
    }),
  };
}
