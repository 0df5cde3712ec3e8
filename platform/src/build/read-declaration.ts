import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import * as v from 'valibot';
import { RemoteDeclaration } from '../declaration';
import { declarationProblems } from '../manifest/declaration-problems';
import { describeIssues, refusal } from '../manifest/manifest';

/** Evaluates `src/remote.ts` apart from the remote's pages and from any browser, and keeps only its data. */
export async function readDeclaration(dir: string): Promise<v.InferOutput<typeof RemoteDeclaration>> {
  const file = join(dir, 'src', 'remote.ts');
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'declared',
    logLevel: 'silent',
  });
  const json: unknown = runInNewContext(`${outputFiles[0]?.text}; JSON.stringify(declared?.default ?? null)`);
  const result = v.safeParse(RemoteDeclaration, JSON.parse(String(json)));
  if (!result.success) throw refusal(file, describeIssues(result.issues));
  const problems = declarationProblems(result.output);
  if (problems.length > 0) throw refusal(file, problems);
  return result.output;
}
