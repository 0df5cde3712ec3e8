import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import pg from 'pg';

function fromScript(name: 'TEST_DATABASE_URL' | 'TEST_DATABASE_CONTROL'): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Run "npm run bench".`);
  return value;
}

export const addressOfDatabase = (name: string) =>
  Object.assign(new URL(fromScript('TEST_DATABASE_URL')), { pathname: name }).href;

/** Runs a statement on the server that scripts/postgres.sh started. */
export async function onPostgres(statement: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(fromScript('TEST_DATABASE_URL'));
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** The script starts its server with `fsync` off. This restarts it with `fsync` on, and afterwards as it was. */
export async function withFsync(work: () => Promise<void>): Promise<void> {
  const restart = (...options: string[]) =>
    promisify(execFile)(fromScript('TEST_DATABASE_CONTROL'), ['restart', ...options]);
  await restart('-o', '-c fsync=on');
  try {
    const [setting] = await onPostgres('show fsync');
    if (setting?.fsync !== 'on') throw new Error('PostgreSQL did not turn fsync on.');
    await work();
  } finally {
    await restart();
  }
}
