import { Failure } from '../failure';
import { loadCompiler } from '../load-compiler';
import { portalOrigin } from '../portal';
import { requireProject } from '../project';
import type { Outcome, Terminal } from '../terminal';

const DEMO = 'http://127.0.0.1:3000';

/** Resolves once it listens. Each build is reported as it ends. */
export async function dev({ cwd, env }: Terminal, port: number, report: (outcome: Outcome) => void) {
  const project = requireProject(cwd);
  if (project.kind === 'host')
    throw new Failure('usage', 'dev serves a remote. For the host, use npm run dev.');
  const portal = portalOrigin(env.HEARTHLINE_URL || DEMO);
  const { serveProject } = await loadCompiler(project);
  let printed: string | undefined;

  await serveProject(project, {
    port,
    portal,
    onBuild({ build, problem }, origin) {
      if (!build)
        return report({ text: `The build failed.\n${problem}`, data: { ok: false, message: problem } });
      const path = build.routes.find((route) => !/[:*]/.test(route.path))?.path ?? '/';
      const url = `${portal}${path}?dev=${origin}`;
      const text =
        url === printed
          ? `Rebuilt ${build.name}.`
          : `Serving ${build.name} until you press Ctrl+C. Open\n\n  ${url}\n`;
      printed = url;
      report({ text, data: { name: build.name, url } });
    },
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== 'listen') throw error;
    throw new Failure('usage', `Port ${port} cannot be used (${error.code}). Choose another with --port.`);
  });
}
