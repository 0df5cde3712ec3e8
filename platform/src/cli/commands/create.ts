import { existsSync, readdirSync, statSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { ArtifactName } from '@hearthline/shared-api/releases';
import * as v from 'valibot';
import { declarationProblems } from '../../manifest/declaration-problems';
import { Failure } from '../failure';
import { readJson, upwardsFrom } from '../project';
import {
  ownRepositoryFiles,
  VENDOR_INDEX,
  type VendorIndex,
  workspaceFiles,
} from '../template/package-files';
import { readme } from '../template/readme';
import { sourceFiles } from '../template/source-files';
import type { Outcome, Terminal } from '../terminal';

const isWorkspace = (dir: string) =>
  existsSync(join(dir, 'pnpm-workspace.yaml')) &&
  readJson(join(dir, 'platform', 'package.json'))?.name === '@hearthline/platform';

/** The packed copies lie beside the product's tool, in a built checkout, or in the remote that installed this. */
function findVendor(toolDir: string): string {
  const vendor = upwardsFrom(toolDir)
    .flatMap((dir) => [join(dir, 'vendor'), join(dir, 'dist', 'tool', 'vendor')])
    .find((dir) => existsSync(join(dir, VENDOR_INDEX)));
  if (vendor) return vendor;
  throw new Failure(
    'usage',
    "Hearthline's packages have not been packed. Run npm run build in its checkout.",
  );
}

function assertUsable(name: string, dir: string): void {
  if (!v.is(ArtifactName, name))
    throw new Failure(
      'usage',
      `"${name}" cannot name a remote. A name starts with a letter, and has at most 40 lower-case letters, digits and hyphens.`,
    );
  const problems = declarationProblems({ name, routes: [{ path: `/${name}` }], navigation: [] });
  if (problems.length > 0)
    throw new Failure('usage', `"${name}" cannot name a remote. ${problems.join(' ')}`);
  if (!existsSync(dir)) return;
  if (!statSync(dir).isDirectory())
    throw new Failure('usage', `${dir} is a file. Give a new or empty folder.`);
  // A repository that was just made or cloned counts as empty.
  if (readdirSync(dir).some((entry) => entry !== '.git' && entry !== '.DS_Store'))
    throw new Failure('usage', `${dir} is not empty. Give a new or empty folder with --dir.`);
}

export async function create({ cwd, toolDir }: Terminal, name: string, given?: string): Promise<Outcome> {
  const dir = given ? resolve(cwd, given) : join(upwardsFrom(cwd).find(isWorkspace) ?? cwd, `remote-${name}`);
  assertUsable(name, dir);
  const inWorkspace = basename(dir).startsWith('remote-') && isWorkspace(dirname(dir));
  if (inWorkspace && basename(dir) !== `remote-${name}`)
    throw new Failure('usage', `In the workspace, the folder of ${name} must be called remote-${name}.`);

  const vendor = inWorkspace ? undefined : findVendor(toolDir);
  const index = vendor && (readJson(join(vendor, VENDOR_INDEX)) as unknown as VendorIndex);
  const files = {
    ...sourceFiles(name),
    ...(index ? ownRepositoryFiles(name, index) : workspaceFiles(name)),
    'README.md': readme(name, inWorkspace),
  };
  for (const [file, text] of Object.entries(files)) {
    await mkdir(dirname(join(dir, file)), { recursive: true });
    await writeFile(join(dir, file), text);
  }
  if (vendor) await cp(vendor, join(dir, 'vendor'), { recursive: true });

  const steps = inWorkspace ? ['pnpm install', 'pnpm run dev'] : ['npm install', 'npm run dev'];
  const shown = given ?? relative(cwd, dir);
  const next = [`cd ${/\s/.test(shown) ? JSON.stringify(shown) : shown}`, ...steps];
  return {
    text: `Created ${name} in ${dir}, with a page at /${name}. Next:\n\n  ${next.join('\n  ')}\n`,
    data: { name, dir, inWorkspace },
  };
}
