import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { integrityOf } from '@hearthline/platform/integrity';
import tar from 'tar-stream';

/** The files of a small build, its manifest among them. */
export type TestBuild = Record<string, string>;

function buildOf(manifest: Record<string, unknown>, contents: TestBuild): TestBuild {
  const files = Object.entries(contents).map(([file, text]) => [
    file,
    { integrity: integrityOf(Buffer.from(text)), size: text.length },
  ]);
  return {
    ...contents,
    'manifest.json': JSON.stringify({ api: '^1.0.0', files: Object.fromEntries(files), ...manifest }),
  };
}

export function hostBuild(version: string, sharedUi = '1.4.0'): TestBuild {
  const provides = { react: '19.3.1', '@hearthline/shared-ui': sharedUi };
  return buildOf(
    {
      kind: 'host',
      name: 'host',
      version,
      entry: 'main.js',
      favicon: 'icon.svg',
      portalFiles: ['portal.js'],
      provides,
    },
    { 'main.js': 'main', 'portal.js': 'portal', 'icon.svg': '<svg/>', 'inter.woff2': 'font' },
  );
}

export const routeAt = (path: string, title = 'Page') => ({
  path,
  title,
  module: './page',
  files: ['Page.js'],
});

export function remoteBuild(
  name: string,
  version: string,
  manifest = {},
  page = `${name} ${version}`,
): TestBuild {
  const usual = {
    container: 'remote_x',
    entry: 'entry.js',
    shared: { '@hearthline/shared-ui': '^1.0.0' },
    navigation: [],
  };
  return buildOf(
    { kind: 'remote', name, version, routes: [routeAt(`/${name}`)], ...usual, ...manifest },
    { 'entry.js': 'entry', 'Page.js': page },
  );
}

export async function archiveOf(
  build: TestBuild,
  ...extras: Parameters<tar.Pack['entry']>[0][]
): Promise<Buffer> {
  const pack = tar.pack();
  for (const [name, text] of Object.entries(build)) pack.entry({ name }, text);
  for (const header of extras) pack.entry(header, '');
  pack.finalize();
  return gzipSync(await buffer(pack), { level: 1 });
}

/** Makes the folder hold these builds and no others, one in each sub-folder. */
export function writeBuilds(dir: string, ...builds: TestBuild[]): void {
  rmSync(dir, { recursive: true, force: true });
  for (const [index, build] of builds.entries()) {
    mkdirSync(join(dir, String(index)), { recursive: true });
    for (const [file, text] of Object.entries(build)) writeFileSync(join(dir, String(index), file), text);
  }
}
