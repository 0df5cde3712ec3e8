import { createHash } from 'node:crypto';
import { watchFile } from 'node:fs';
import { join } from 'node:path';
import { type Artifact, planHost, planRemote, watchArtifact, writeArtifact } from '../../platform/src/build';
import { replaceFolder } from '../build/replace-folder';
import { report, reportFailure } from '../build/report';
import { artifactName, readPackage, ROOT } from '../build/workspace';

/** An artifact never changes, so each different build needs a version of its own. */
function withOwnVersion({ manifest, files }: Artifact): Artifact {
  const hash = createHash('sha256').update(JSON.stringify(manifest)).digest('hex').slice(0, 8);
  return { manifest: { ...manifest, version: `${manifest.version}${hash}` }, files };
}

/** Keeps the host's or a remote's artifact up to date. Resolves once the first build has succeeded or failed. */
export function watchBrowserPackage(folder: string, artifactsDir: string): Promise<void> {
  const name = artifactName(folder);
  const dir = join(ROOT, folder);
  const options = { dir, version: `${readPackage(folder).version}-dev`, mode: 'development' as const };
  let stopWatching: (() => Promise<void>) | undefined;
  let written: string | undefined;

  async function write(result: Promise<Artifact>) {
    const artifact = withOwnVersion(await result);
    const { version } = artifact.manifest;
    if (version === written) return report(name, 'is unchanged');
    await replaceFolder(join(artifactsDir, name), (out) =>
      writeArtifact(artifact, out, { precompress: false }),
    );
    report(name, written ? 'rebuilt' : 'built');
    written = version;
  }

  return new Promise((resolve) => {
    let queue = Promise.resolve();
    function inTurn(step: () => Promise<void>) {
      queue = queue.then(step).catch((error: unknown) => {
        reportFailure(name, error);
        resolve();
      });
    }

    async function start() {
      await stopWatching?.();
      stopWatching = undefined;
      const plan = await (folder === 'host' ? planHost(options) : planRemote(options));
      stopWatching = watchArtifact(plan, (result) => {
        // It may fail before its turn comes, and is reported then.
        result.catch(() => undefined);
        inTurn(() => write(result).then(resolve));
      });
    }

    inTurn(start);
    // The declaration decides what webpack builds, so a change of it needs a new compiler.
    if (folder !== 'host') watchFile(join(dir, 'src', 'remote.ts'), { interval: 300 }, () => inTurn(start));
  });
}
