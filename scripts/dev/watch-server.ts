import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { context, formatMessages, type Plugin } from 'esbuild';
import { report, reportFailure } from '../build/report';
import { serverBundles } from '../build/server-bundle';

/** Runs the demo, and starts it again whenever its bundle changes. Resolves with the function that stops it. */
export async function watchServer(outdir: string, env: NodeJS.ProcessEnv): Promise<() => Promise<void>> {
  let child: ChildProcess | undefined;
  let isStopping = false;
  let queue = Promise.resolve();

  async function stop() {
    const running = child;
    child = undefined;
    if (!running) return;
    running.kill('SIGTERM');
    await once(running, 'exit');
  }

  async function restart() {
    if (child) report('server', 'restarting');
    await stop();
    if (isStopping) return;
    const started = spawn(process.execPath, ['--enable-source-maps', join(outdir, 'hearthline.js'), 'demo'], {
      env,
      stdio: 'inherit',
    });
    child = started;
    started.once('exit', () => {
      if (child !== started) return;
      child = undefined;
      report('server', 'has stopped. It starts again when one of its files is saved.');
    });
  }

  // Each bundle's first build is part of the start, and only later ones are changes.
  const firstBuilds: Promise<unknown>[] = [];
  function restartAfterBuild(): Plugin {
    let isFirst = true;
    let firstEnded = () => {};
    firstBuilds.push(new Promise<void>((resolve) => (firstEnded = resolve)));
    return {
      name: 'restart',
      setup: (build) =>
        build.onEnd(async ({ errors }) => {
          if (errors.length > 0)
            reportFailure('server', (await formatMessages(errors, { kind: 'error' })).join(''));
          else if (!isFirst) queue = queue.then(restart);
          isFirst = false;
          firstEnded();
        }),
    };
  }

  for (const options of serverBundles(outdir)) {
    const plugins = [...(options.plugins ?? []), restartAfterBuild()];
    await (await context({ ...options, plugins, sourcemap: true })).watch();
  }
  await Promise.all(firstBuilds);
  queue = queue.then(restart);

  return () => {
    isStopping = true;
    return (queue = queue.then(stop));
  };
}
