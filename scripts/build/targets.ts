import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFolder } from './replace-folder';
import { serverBundles } from './server-bundle';
import { sourceHash, TESTS } from './source-hash';
import {
  artifactName,
  browserFolders,
  exampleFolders,
  readPackage,
  ROOT,
  withDependencies,
} from './workspace';

export const ARTIFACTS_DIR = join(ROOT, 'dist', 'artifacts');
/** Only the demo publishes these. */
export const DEMO_ARTIFACTS_DIR = join(ROOT, 'dist', 'demo-artifacts');

export interface Target {
  name: string;
  /** The version that its sources would give now. */
  sourceVersion(): string;
  builtVersion(): Promise<string | undefined>;
  build(version: string): Promise<void>;
}

// The letter keeps a hash of only digits a valid version.
const versionOf = (folder: string) =>
  `${readPackage(folder).version}-b${sourceHash(ROOT, withDependencies(folder))}`;

const versionIn = (file: string) =>
  readFile(file, 'utf8')
    .then((text) => (JSON.parse(text) as { version: string }).version)
    .catch(() => undefined);

// The compilers are imported when needed, so that a start with nothing to build is quick.
function browserTarget(folder: string, parent = ARTIFACTS_DIR): Target {
  const name = artifactName(folder);
  const out = join(parent, name);
  return {
    name,
    sourceVersion: () => versionOf(folder),
    builtVersion: () => versionIn(join(out, 'manifest.json')),
    async build(version) {
      const { buildArtifact, planHost, planRemote, writeArtifact } = await import('../../platform/src/build');
      const plan = folder === 'host' ? planHost : planRemote;
      const artifact = await buildArtifact(
        await plan({ dir: join(ROOT, folder), version, mode: 'production' }),
      );
      if (parent === ARTIFACTS_DIR && artifact.manifest.name !== name)
        throw new Error(`${folder} must declare the name "${name}", not "${artifact.manifest.name}".`);
      await replaceFolder(out, (dir) => writeArtifact(artifact, dir, { precompress: true }));
    },
  };
}

function serverTarget(): Target {
  const out = join(ROOT, 'dist', 'server');
  return {
    name: 'server',
    sourceVersion: () => versionOf('server'),
    builtVersion: () => versionIn(join(out, 'build.json')),
    async build(version) {
      const { build } = await import('esbuild');
      await replaceFolder(out, async (dir) => {
        for (const options of serverBundles(dir)) await build(options);
        await writeFile(join(dir, 'build.json'), JSON.stringify({ version }));
      });
    },
  };
}

function toolTarget(): Target {
  const out = join(ROOT, 'dist', 'tool');
  return {
    name: 'hearthline-remote',
    sourceVersion: () =>
      `${readPackage('platform').version}-b${sourceHash(ROOT, withDependencies('platform'), TESTS)}`,
    builtVersion: () => versionIn(join(out, 'build.json')),
    async build(version) {
      const { buildRemoteTool } = await import('./remote-tool');
      await replaceFolder(out, async (dir) => {
        await buildRemoteTool(dir);
        await writeFile(join(dir, 'build.json'), JSON.stringify({ version }));
      });
    },
  };
}

export const allTargets = (): Target[] => [
  serverTarget(),
  toolTarget(),
  ...browserFolders().map((folder) => browserTarget(folder)),
  ...exampleFolders().map((folder) => browserTarget(folder, DEMO_ARTIFACTS_DIR)),
];
