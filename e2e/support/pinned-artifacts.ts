import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { LEFT_OUT, ROOT, type Versions } from './pins-file';

interface Manifest {
  name: string;
  version: string;
  files: Record<string, unknown>;
}

/** The builds that a fresh demo holds: the product's, then the demo's own. */
export async function builtArtifacts(): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  for (const parent of ['artifacts', 'demo-artifacts'].map((name) => join(ROOT, 'dist', name))) {
    for (const folder of (await readdir(parent)).sort())
      manifests.push(JSON.parse(await readFile(join(parent, folder, 'manifest.json'), 'utf8')) as Manifest);
  }
  return manifests;
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(60_000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** Copies one published version into a folder. The portal that publishes it checks the hashes. */
export async function fetchArtifact(portalUrl: string, name: string, version: string, dir: string) {
  const base = `${portalUrl.replace(/\/+$/, '')}/remotes/${name}/${version}`;
  try {
    const { files } = JSON.parse(String(await download(`${base}/manifest.json`))) as Manifest;
    for (const file of ['manifest.json', ...Object.keys(files)]) {
      const path = resolve(dir, file);
      if (!path.startsWith(dir + sep)) throw new Error(`its file ${file} lies outside it`);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, await download(`${base}/${file}`));
    }
  } catch (error) {
    throw new Error(
      `${name} ${version} could not be fetched from ${portalUrl}: ${(error as Error).message}`,
      {
        cause: error,
      },
    );
  }
}

/** Fills a folder, for EXTRA_ARTIFACTS_DIR, with each pinned version that this checkout does not build. */
export async function gatherPinnedArtifacts(pins: Versions, portalUrl: string | undefined, dir: string) {
  const built = await builtArtifacts();
  for (const [index, [name, version]] of Object.entries(pins).entries()) {
    const own = built.filter((one) => one.name === name).map((one) => one.version);
    if (version === LEFT_OUT || own.includes(version)) continue;
    if (!portalUrl)
      throw new Error(
        `${name} ${version} is pinned, but this checkout builds ${own.join(' and ') || 'no such remote'}. ` +
          'Set HEARTHLINE_URL to a portal where it is published.',
      );
    await fetchArtifact(portalUrl, name, version, join(dir, String(index)));
  }
}
