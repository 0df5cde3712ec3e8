import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Compiler } from 'webpack';
import { buildArtifact, planHost, planRemote, writeArtifact } from '../../build';
import type { Manifest } from '../../manifest';
import type { Project } from '../project';

/** Writes dist/. `read` lists every path that webpack looked at. */
export async function buildProject({
  dir,
  kind,
  version,
}: Project): Promise<{ manifest: Manifest; read: string[] }> {
  const plan = await (kind === 'host' ? planHost : planRemote)({ dir, version, mode: 'production' });
  let read: string[] = [];
  plan.config.plugins?.push((compiler: Compiler) =>
    compiler.hooks.done.tap('inputs', ({ compilation }) => void (read = [...compilation.fileDependencies])),
  );
  const artifact = await buildArtifact(plan);
  await rm(join(dir, 'dist'), { recursive: true, force: true });
  await writeArtifact(artifact, join(dir, 'dist'), { precompress: false });
  return { manifest: artifact.manifest, read };
}
