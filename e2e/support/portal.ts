import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { addEmptyDatabase } from './empty-database';
import { findDemoPort } from './free-ports';
import { PINS_FILE } from './pins-file';

export const BUILT_PROGRAM = fileURLToPath(new URL('../../dist/server/hearthline.js', import.meta.url));
/** The crash tests have seven portals write their sample data at once. */
const READY_WITHIN_MS = 300_000;
const STOP_WITHIN_MS = 15_000;

/** A developer's own settings must not point a test at a real database or provider. */
const PRODUCT_SETTING =
  /^(HOST|PUBLIC_URL|DATABASE_URL|SECRET_KEY|LEGACY_URL|EMBED_ORIGINS|PINS_FILE|(TWILIO|SMTP|BOUNCE|BACKUP|LLM)_.*|.*_PER_SECOND)$/;

export const withoutSettings = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !PRODUCT_SETTING.test(name)));

export interface PortalOptions {
  /** Settings for the process. A PORT or DATA_DIR here replaces the free port or the temporary folder. */
  env?: Record<string, string>;
  /** The `hearthline` program, by default the one in dist/. */
  program?: string;
  /** By default, `demo`. */
  command?: string[];
}

export interface Portal {
  url: string;
  phoneUrl: string;
  dataDir: string;
  pid: number | undefined;
  /** All that the process has printed. */
  output(): string;
  /** Resolves to the exit code, or null when a signal ended the process. */
  exited: Promise<number | null>;
  /** Ends the process as a crash would, leaving its data folder. */
  kill(): Promise<void>;
  stop(): Promise<void>;
}

/** Spawns `hearthline demo` without waiting for it, for a test of how it fails. */
export async function spawnPortal({
  env = {},
  program = BUILT_PROGRAM,
  command = ['demo'],
}: PortalOptions = {}): Promise<Portal> {
  if (!existsSync(program)) throw new Error(`${program} does not exist. Run "npm run build" first.`);
  const port = Number(env.PORT ?? (await findDemoPort()));
  const dataDir = env.DATA_DIR ?? (await mkdtemp(join(tmpdir(), 'hearthline-e2e-')));
  // An installed copy, and a test with a folder of its own, start from nothing.
  if (!env.DATA_DIR && program === BUILT_PROGRAM) await addEmptyDatabase(dataDir);

  const child = spawn(process.execPath, [program, ...command], {
    cwd: tmpdir(),
    env: {
      ...withoutSettings(),
      PINS_FILE,
      SEND_NOW_DELAY_SECONDS: '1',
      ...env,
      PORT: String(port),
      DATA_DIR: dataDir,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));

  const killNow = () => void child.kill('SIGKILL');
  process.once('exit', killNow);
  const exited = new Promise<number | null>((resolve) => child.once('close', resolve));
  void exited.then(() => process.off('exit', killNow));

  return {
    url: `http://127.0.0.1:${port}`,
    phoneUrl: `http://127.0.0.1:${port + 1}/phone`,
    dataDir,
    pid: child.pid,
    output: () => output,
    exited,
    async kill() {
      killNow();
      await exited;
    },
    async stop() {
      child.kill('SIGTERM');
      const deadline = setTimeout(killNow, STOP_WITHIN_MS);
      await exited;
      clearTimeout(deadline);
      if (!env.DATA_DIR) await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** Runs the built demo on free ports and a temporary data folder, and resolves once it is ready. */
export async function startPortal(options?: PortalOptions): Promise<Portal> {
  const portal = await spawnPortal(options);
  let running = true;
  void portal.exited.then(() => (running = false));

  const signal = AbortSignal.timeout(READY_WITHIN_MS);
  while (running && !signal.aborted) {
    const answer = await fetch(`${portal.url}/readyz`, { signal }).catch(() => undefined);
    if (answer?.ok) return portal;
    await pause(100);
  }
  await portal.stop();
  throw new Error(`The portal did not become ready. It printed:\n${portal.output()}`);
}
