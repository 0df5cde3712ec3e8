import { promisify } from 'node:util';
import webpack, { type Compiler, type Stats } from 'webpack';
import { type Manifest, parseManifest } from '../manifest';
import { integrityOf } from '../manifest/integrity';
import type { BuildPlan } from './preset';

export interface Artifact {
  manifest: Manifest;
  files: Map<string, Buffer>;
}

/** The output stays in memory, so that an artifact is written whole or not at all. */
function compilerFor(plan: BuildPlan): Compiler {
  const compiler = webpack(plan.config);
  compiler.hooks.shouldEmit.tap('artifact', () => false);
  return compiler;
}

function artifactOf(plan: BuildPlan, stats: Stats | undefined): Artifact {
  if (!stats || stats.hasErrors()) throw new Error(stats?.toString({ all: false, errors: true }));
  const files = new Map(stats.compilation.getAssets().map(({ name, source }) => [name, source.buffer()]));
  const listed = [...files].map(([name, content]) => [
    name,
    { integrity: integrityOf(content), size: content.length },
  ]);
  const manifest = parseManifest({ ...plan.describe(stats.compilation), files: Object.fromEntries(listed) });
  return { manifest, files };
}

export async function buildArtifact(plan: BuildPlan): Promise<Artifact> {
  const compiler = compilerFor(plan);
  try {
    return artifactOf(plan, await promisify(compiler.run.bind(compiler))());
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}

/** Builds now and after every change, until the returned function is called. */
export function watchArtifact(plan: BuildPlan, onBuild: (result: Promise<Artifact>) => void) {
  const compiler = compilerFor(plan);
  compiler.watch({ aggregateTimeout: 100, ignored: /node_modules/ }, (error, stats) => {
    onBuild(error ? Promise.reject(error) : Promise.resolve().then(() => artifactOf(plan, stats)));
  });
  return promisify(compiler.close.bind(compiler));
}
