import {
  hasPermission,
  hasRole,
  type ImportProgress,
  type ImportQuery,
  type ImportResult,
} from '@hearthline/shared-api';
import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden } from '../../../core/http/refusal';
import { dayOf } from '../../../core/wall-clock';
import { recordAudit } from '../../audit';
import { lockRoster } from '../stored-profile';
import { applyPlan } from './apply-plan';
import { type InAccount, readAccountWords, readCurrentRoster, readFingerprint } from './current-roster';
import { checkNewCustomFields, makeNewCustomFields } from './new-custom-fields';
import { planImport } from './plan-import';
import { readRoster } from './read-roster';

/** Reads and plans outside the transaction, which then holds the roster only while it writes. */
export async function importRoster(
  { database, clock }: Context,
  actor: Actor,
  file: Buffer,
  query: ImportQuery,
  onProgress?: (progress: ImportProgress) => void,
): Promise<ImportResult> {
  const inAccount: InAccount = (work) => database.asUser(actor, work);
  const words = await inAccount((tx) => readAccountWords(tx, hasRole(actor, 'Admin')));
  const today = dayOf(clock.now(), actor.timeZone);
  const roster = await readRoster(file, { ...query, today, words, onProgress });
  checkNewCustomFields(roster);

  async function makePlan(reading: InAccount) {
    onProgress?.({ Step: 'Matching', Done: 0, Total: roster.rows.length });
    const plan = await planImport(roster, await readCurrentRoster(reading), query);
    assertPermitted(actor, plan.result);
    return plan;
  }
  if (query.dryRun) return (await makePlan(inAccount)).result;

  const fingerprint = await inAccount(readFingerprint);
  const early = await makePlan(inAccount);
  return inAccount(async (tx) => {
    await lockRoster(tx);
    const plan = (await readFingerprint(tx)) === fingerprint ? early : await makePlan((work) => work(tx));
    await makeNewCustomFields(tx, actor, plan);
    await applyPlan(tx, plan, actor, onProgress);
    const { Created, Updated, Unchanged, Refused, NewGroups } = plan.result;
    const counts = { created: Created, updated: Updated, unchanged: Unchanged, refused: Refused };
    await recordAudit(tx, actor, {
      action: 'profile.imported',
      details: { ...counts, newGroups: NewGroups },
    });
    return plan.result;
  });
}

/** Imports a file that the product brings itself, such as the demo's. */
export async function addRoster(tx: AccountTx, file: Buffer): Promise<ImportResult> {
  await lockRoster(tx);
  const words = await readAccountWords(tx, false);
  const roster = await readRoster(file, { today: dayOf(tx.now, 'UTC'), words });
  const plan = await planImport(roster, await readCurrentRoster((work) => work(tx)));
  await applyPlan(tx, plan, { userName: 'Hearthline' });
  return plan.result;
}

/** An import is no way round the permissions that the same work needs by hand. */
function assertPermitted(actor: Actor, { Updated, Unchanged, NewGroups, Rows }: ImportResult): void {
  const asked = Rows.filter(({ Question }) => Question).length;
  const needs = [
    [Updated + Unchanged + asked, 'Profiles:Read', 'names people who already have a profile'],
    [Updated, 'Profiles:Update', 'changes existing profiles'],
    [NewGroups.length, 'Groups:Create', 'creates groups'],
  ] as const;
  for (const [count, permission, what] of needs) {
    if (count > 0 && !hasPermission(actor, permission)) {
      throw forbidden(`This file ${what}, which needs the permission ${permission}.`);
    }
  }
}
