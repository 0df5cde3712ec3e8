import { watchFile } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Artifact, watchArtifact } from '../../build';
import type { DevState } from '../../dev/protocol';
import { describeBuild } from '../../manifest';
import { messageOf } from '../failure';
import type { Project } from '../project';
import { startDevServer } from './dev-server';
import { planDevelopment } from './plan-development';

interface ServeOptions {
  port: number;
  /** The origin of the portal that will show the remote. */
  portal: string;
  onBuild(state: DevState, origin: string): void;
}

/** Builds and serves a remote now and after every save, for as long as the process lives. */
export async function serveProject(project: Project, { port, portal, onBuild }: ServeOptions): Promise<void> {
  const server = await startDevServer(port, portal);

  function announce(state: DevState, files?: Artifact['files']) {
    server.announce(state, files);
    onBuild(state, server.origin);
  }
  const fail = (error: unknown) => announce({ problem: stripVTControlCharacters(messageOf(error)) });
  function succeed({ manifest, files }: Artifact) {
    if (manifest.kind === 'remote') announce({ build: describeBuild(manifest) }, files);
  }

  let stopWatching: (() => Promise<void>) | undefined;
  async function start() {
    await stopWatching?.();
    stopWatching = undefined;
    stopWatching = watchArtifact(await planDevelopment(project), (result) => void result.then(succeed, fail));
  }

  let queue = start().catch(fail);
  // The declaration decides what webpack builds, so a change of it needs a new compiler.
  watchFile(join(project.dir, 'src', 'remote.ts'), { interval: 300 }, () => {
    queue = queue.then(start).catch(fail);
  });
}
