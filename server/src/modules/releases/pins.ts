import { readFile } from 'node:fs/promises';
import { sharingProblems } from '@hearthline/platform/manifest';
import { LEFT_OUT, Pins, type Versions } from '@hearthline/shared-api/releases';
import type { Database } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { parseInput } from '../../core/http/parse-input';
import { badRequest, conflict } from '../../core/http/refusal';
import { StartupError } from '../../core/startup-error';
import { recordAudit } from '../audit';
import { readArtifact } from './artifacts';
import { readChannel } from './channels';
import { type Lineups, valueFor, withVersions } from './lineups';
import type { Tx } from './tables';

/** Refuses what cannot be pinned, and resolves with what the gate would say of the rest. */
export async function judgePins(tx: Tx, lineups: Lineups, pins: Versions): Promise<string[]> {
  if (pins.host === LEFT_OUT) throw badRequest('The host cannot be left out.');
  for (const [name, version] of Object.entries(pins)) {
    if (version !== LEFT_OUT && (await readArtifact(tx, { name, version })).withdrawn_at) {
      throw conflict(`${name} ${version} has been withdrawn, so it cannot be pinned.`);
    }
  }
  return lineups.problems(tx, (await readChannel(tx, 'production')).versions, pins);
}

/** Pins belong to the session, so they end with it. */
export async function storePins(tx: Tx, actor: Actor, pins: Versions): Promise<void> {
  const removed = await tx
    .deleteFrom('session_pin')
    .where('session_id', '=', actor.sessionId)
    .returning('session_id')
    .executeTakeFirst();
  if (Object.keys(pins).length === 0) {
    if (removed) await recordAudit(tx, actor, { action: 'pins.reset' });
    return;
  }
  const versions = JSON.stringify(pins);
  await tx
    .insertInto('session_pin')
    .values({ session_id: actor.sessionId, versions })
    .onConflict((clash) => clash.column('session_id').doUpdateSet({ versions }))
    .execute();
  await recordAudit(tx, actor, { action: 'pins.set', details: pins });
}

/**
 * An installation's pins outlive an upgrade, and no visitor can reset them. So one under which a remote would lack
 * what it takes from the host is left out, and `causes` says why.
 */
export async function runnablePins(tx: Tx, lineups: Lineups, wanted: Versions) {
  const live = (await readChannel(tx, 'production')).versions;
  const pins = new Map(Object.entries(wanted));
  const causes: string[] = [];
  for (;;) {
    const problems = sharingProblems(
      await lineups.of(tx, withVersions(live, Object.fromEntries(pins))),
      false,
    );
    const isPinned = (name: string) => pins.has(name) && pins.get(name) !== valueFor(live, name);
    const problem = problems.find(({ names }) => names.some(isPinned));
    const name = problem?.names.find(isPinned);
    if (!problem || !name) return { pins: Object.fromEntries(pins), causes };
    causes.push(`The pin of ${name} in PINS_FILE is ignored: ${problem.message}`);
    pins.delete(name);
  }
}

export async function readPinsFile(database: Database, lineups: Lineups, path: string): Promise<Versions> {
  try {
    const bytes = await readFile(path);
    // Notepad and PowerShell write a byte-order mark, the latter as UTF-16.
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
    const pins = parseInput(Pins, JSON.parse(text));
    await database.acrossAccounts((tx) => judgePins(tx, lineups, pins));
    return pins;
  } catch (error) {
    throw new StartupError(`PINS_FILE (${path}) cannot be used: ${(error as Error).message}`);
  }
}
