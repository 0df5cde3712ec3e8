import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { archiveOf } from '../../platform/src/cli/archive';
import {
  OUR_PACKAGES,
  TEMPLATE_PACKAGES,
  VENDOR_INDEX,
  type VendorIndex,
} from '../../platform/src/cli/template/package-files';
import { filesIn } from './source-hash';
import { readPackage, ROOT } from './workspace';

type Versions = Record<string, string>;

/** A package.json that npm can install with none of our packages in a registry. */
function installable(folder: string, versions: Versions) {
  const { dependencies = {}, devDependencies = {}, ...rest } = readPackage(folder);
  const names = [
    ...Object.keys(dependencies),
    ...Object.keys(devDependencies).filter((name) => name.startsWith('@types/')),
  ];
  const ours = names.filter((name) => name.startsWith('@hearthline/'));
  const outside = names.filter((name) => !ours.includes(name));
  return {
    ...rest,
    dependencies: Object.fromEntries(outside.map((name) => [name, versions[name] ?? dependencies[name]])),
    peerDependencies: Object.fromEntries(
      ours.map((name) => [name, `^${readPackage(name.replace('@hearthline/', '')).version}`]),
    ),
    // The remote brings them from vendor/. Being optional, they are never looked for in a registry.
    peerDependenciesMeta: Object.fromEntries(ours.map((name) => [name, { optional: true }])),
  };
}

async function sourcesOf(folder: string): Promise<[string, Buffer][]> {
  const files = filesIn(join(ROOT, folder), 'src').filter((file) => !/\.test\.tsx?$|^src\/cli\//.test(file));
  return Promise.all(
    files.map(async (file): Promise<[string, Buffer]> => {
      // The sources are their own types, but must not be judged by a team's compiler options.
      const head = /\.tsx?$/.test(file) ? '// @ts-nocheck\n' : '';
      return [file, Buffer.concat([Buffer.from(head), await readFile(join(ROOT, folder, file))])];
    }),
  );
}

/** Writes the tarballs that `hearthline-remote create` copies. `bundles` are platform's scripts for Node. */
export async function packPackages(dir: string, bundles: [string, Buffer][]): Promise<void> {
  const { catalog } = parse(await readFile(join(ROOT, 'pnpm-workspace.yaml'), 'utf8')) as {
    catalog: Versions;
  };
  const versions = { ...readPackage('.').devDependencies, ...catalog };
  const index: VendorIndex = { tarballs: {}, versions: {} };
  for (const name of TEMPLATE_PACKAGES) {
    const version = versions[name];
    if (!version) throw new Error(`A new remote needs ${name}, which the workspace has no version of.`);
    index.versions[name] = version;
  }

  await mkdir(dir);
  for (const folder of OUR_PACKAGES) {
    const description = installable(folder, versions);
    const files: [string, Buffer][] = [
      ['package.json', Buffer.from(JSON.stringify(description, null, 2))],
      ...(await sourcesOf(folder)),
      ...(folder === 'platform' ? bundles : []),
    ];
    const tarball = await archiveOf(new Map(files.map(([file, content]) => [`package/${file}`, content])));
    // npm would keep the old contents of a file whose name has not changed.
    const hash = createHash('sha256').update(tarball).digest('hex').slice(0, 8);
    const file = `hearthline-${folder}-${description.version}-${hash}.tgz`;
    await writeFile(join(dir, file), tarball);
    index.tarballs[`@hearthline/${folder}`] = file;
  }
  await writeFile(join(dir, VENDOR_INDEX), JSON.stringify(index, null, 2));
}
