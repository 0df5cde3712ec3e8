import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openApi } from './api';
import { ownPortal, test as base } from './test';

const ARTIFACTS = fileURLToPath(new URL('../../dist/artifacts', import.meta.url));
const RELEASES = '/api/v2/releases';

export interface BuiltManifest {
  name: string;
  version: string;
  entry: string;
  container?: string;
  routes: { path: string; module: string; files: string[] }[];
  shared: Record<string, string>;
  files: Record<string, { integrity: string; size: number }>;
}

export interface Changes {
  script?: (code: string, file: string) => string;
  manifest?: (manifest: BuiltManifest) => void;
}

const integrityOf = (bytes: Buffer) => `sha384-${createHash('sha384').update(bytes).digest('base64')}`;

export const builtManifest = (name: string) =>
  JSON.parse(readFileSync(join(ARTIFACTS, name, 'manifest.json'), 'utf8')) as BuiltManifest;

function archiveOf(manifest: object, files: Map<string, Buffer>): Buffer {
  const dir = mkdtempSync(join(tmpdir(), 'hearthline-variant-'));
  const listed = [...files].map(([file, bytes]) => [
    file,
    { integrity: integrityOf(bytes), size: bytes.length },
  ]);
  for (const [file, bytes] of files) writeFileSync(join(dir, file), bytes);
  writeFileSync(
    join(dir, 'manifest.json'),
    JSON.stringify({ ...manifest, files: Object.fromEntries(listed) }),
  );
  const archive = execFileSync('tar', ['-czf', '-', '-C', dir, 'manifest.json', ...files.keys()], {
    maxBuffer: 2 ** 26,
  });
  rmSync(dir, { recursive: true });
  return archive;
}

/** A minified build under another version, as if it had been built again with these changes. */
export function variantOf(name: string, version: string, changes: Changes): Buffer {
  const built = builtManifest(name);
  const container = built.container && `remote_${name}_${version}`.replace(/\W/g, '_');
  const manifest = { ...built, version, container };
  changes.manifest?.(manifest);

  const files = new Map<string, Buffer>();
  for (const file of Object.keys(built.files)) {
    const bytes = readFileSync(join(ARTIFACTS, name, file));
    const code = container ? String(bytes).replaceAll(built.container ?? '', container) : String(bytes);
    files.set(file, file.endsWith('.js') ? Buffer.from(changes.script?.(code, file) ?? code) : bytes);
  }
  let entry = String(files.get(built.entry));
  for (const [file, bytes] of files)
    entry = entry.replace(built.files[file]?.integrity ?? '', integrityOf(bytes));
  return archiveOf(manifest, files.set(built.entry, Buffer.from(entry)));
}

let published = 0;

async function openRegistry(portalUrl: string) {
  const api = await openApi(portalUrl, 'super@demo.example');
  const promoted = new Set<string>();
  const promote = (Name: string, Version: string) =>
    api.post(`${RELEASES}/channels/production/promote`, { Name, Version });

  async function publish(name: string, changes: Changes = {}) {
    const version = `2.0.${++published}`;
    await api.post(`${RELEASES}/artifacts`, variantOf(name, version, changes));
    return version;
  }

  return {
    publish,
    /** Publishes a variant and puts it live. */
    async release(name: string, changes?: Changes) {
      const version = await publish(name, changes);
      await promote(name, version);
      promoted.add(name);
      return version;
    },
    async releaseWritten(manifest: { name: string; version: string; entry: string }, code: string) {
      await api.post(
        `${RELEASES}/artifacts`,
        archiveOf(manifest, new Map([[manifest.entry, Buffer.from(code)]])),
      );
      await promote(manifest.name, manifest.version);
    },
    rollBack: (Name: string) => api.post(`${RELEASES}/channels/production/rollback`, { Name }),
    async restore() {
      for (const name of promoted) await promote(name, builtManifest(name).version);
    },
  };
}

/** For journeys that change what is live. They have a portal apart, and each leaves the built versions live. */
export const test = base.extend<{ registry: Awaited<ReturnType<typeof openRegistry>> }>({
  portal: ownPortal(),
  registry: async ({ portal }, use) => {
    const registry = await openRegistry(portal.url);
    await use(registry);
    await registry.restore();
  },
});
