/** The host and every remote as one code-split app with no federation: what page loads are measured against. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildArtifact, planHost, writeArtifact } from '../../../platform/src/build';
import { scriptsOf } from '../../../platform/src/build/preset';
import { readDeclaration } from '../../../platform/src/build/read-declaration';
import { type HostManifest, MANIFEST_FILE } from '../../../platform/src/manifest';
import { replaceFolder } from '../../../scripts/build/replace-folder';
import { sourceHash } from '../../../scripts/build/source-hash';
import { browserFolders, ROOT, withDependencies } from '../../../scripts/build/workspace';

const CACHE = join(ROOT, '.cache', 'one-app');
const SCRIPTS_FILE = 'scripts.json';

export interface OneApp {
  /** Holds `artifact/`, which can be published as a version of the host. */
  dir: string;
  manifest: HostManifest;
  /** The scripts of each page and fill, by its remote's name and its module: `inbox./features/inbox/inbox-page`. */
  scripts: Record<string, string[]>;
}

const chunkNameOf = (key: string) => key.replace(/\W+/g, '-');

async function remoteModules() {
  const modules = new Map<string, string>();
  for (const folder of browserFolders().filter((one) => one !== 'host')) {
    const { name, routes, fills } = await readDeclaration(join(ROOT, folder));
    for (const { module } of [...routes, ...fills])
      modules.set(name + module, join(ROOT, folder, 'src', module));
  }
  return modules;
}

/** Takes the place of the host's containers.ts, its one way into federation, with a plain `import()` for each module. */
function lazyImports(modules: Map<string, string>): string {
  const imports = [...modules].map(
    ([key, file]) =>
      `${JSON.stringify(key)}: () => import(/* webpackChunkName: "${chunkNameOf(key)}" */ ${JSON.stringify(file)})`,
  );
  return `
    const imports = { ${imports.join(',\n')} };
    const modules = new Map();
    export const development = {};
    export const forgetBuild = () => {};
    export const beginAhead = async () => {};
    export const peekModule = ({ name }, module) => modules.get(name + module);
    export function requestModule({ name }, module) {
      const loaded = imports[name + module]().then((exports) => {
        modules.set(name + module, exports.default);
        return exports.default;
      });
      return { loaded, abandon() {} };
    }`;
}

async function build(dir: string, version: string): Promise<void> {
  const modules = await remoteModules();
  const standIn = join(CACHE, 'containers.ts');
  await mkdir(CACHE, { recursive: true });
  await writeFile(standIn, lazyImports(modules));

  const { config, describe } = planHost({ dir: join(ROOT, 'host'), version, mode: 'production' });
  const alias = { [join(ROOT, 'host', 'src', 'remotes', 'containers.ts')]: standIn };
  const scripts: OneApp['scripts'] = {};
  const artifact = await buildArtifact({
    config: { ...config, resolve: { ...config.resolve, alias } },
    describe(compilation) {
      for (const key of modules.keys()) scripts[key] = scriptsOf(compilation, chunkNameOf(key));
      return describe(compilation);
    },
  });
  if ([...artifact.files.values()].some((content) => content.includes('__FEDERATION__')))
    throw new Error('The app without federation holds the federation runtime.');

  await replaceFolder(dir, async (fresh) => {
    await writeArtifact(artifact, join(fresh, 'artifact'), { precompress: true });
    await writeFile(join(fresh, SCRIPTS_FILE), JSON.stringify(scripts));
  });
}

/** Builds it with the host's own loaders and minifier, unless these sources have been built before. */
export async function buildOneApp(): Promise<OneApp> {
  const hash = createHash('sha256')
    .update(sourceHash(ROOT, [...new Set(browserFolders().flatMap(withDependencies))]))
    .update(await readFile(import.meta.filename))
    .digest('hex')
    .slice(0, 8);
  const dir = join(CACHE, hash);
  if (!existsSync(dir)) {
    console.log('Building the same source as one app');
    await build(dir, `0.0.0-a${hash}`);
  }
  const read = async (...path: string[]) => JSON.parse(await readFile(join(dir, ...path), 'utf8'));
  return { dir, manifest: await read('artifact', MANIFEST_FILE), scripts: await read(SCRIPTS_FILE) };
}
