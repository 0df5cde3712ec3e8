import { hasPermission, hasRole } from '@hearthline/shared-api';
import type { ImportProgress, ImportQuery, ImportResult } from '@hearthline/shared-api/people';
import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden } from '../../../core/http/refusal';
import { dayOf } from '../../../core/wall-clock';
import { recordAudit } from '../../audit';
import { lockRoster } from '../lock-roster';
import { OutdatedChange, stageChange } from '../staging/staged-change';
import { createPlanWriter, isWorthStaging } from './apply-plan';
import { type InAccount, readAccountWords, readCurrentRoster, readFingerprint } from './current-roster';
import type { ImportPlan } from './import-plan';
import { checkNewCustomFields, reserveCustomFields } from './new-custom-fields';
import { planImport } from './plan-import';
import { readRoster } from './read-roster';

/** A roster that keeps changing is then held, and the import written in one transaction. */
const STAGED_ATTEMPTS = 2;

/** SQL's class 23: a staged row has clashed with a new one, or names one that is gone. */
const isOutdated = (error: Error & { code?: string }) =>
  error instanceof OutdatedChange || Boolean(error.code?.startsWith('23'));

/** Reads and plans outside any long transaction. A large import is then staged, and a small one written at once. */
export async function importRoster(
  context: Context,
  actor: Actor,
  file: Buffer,
  query: ImportQuery,
  onProgress?: (progress: ImportProgress) => void,
): Promise<ImportResult> {
  const { database, clock } = context;
  const inAccount = <Result>(work: (tx: AccountTx) => Promise<Result>) => database.asUser(actor, work);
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

  /** `complete` belongs in the import's last transaction. */
  async function prepare(tx: AccountTx, plan: ImportPlan) {
    const makeCustomFields = await reserveCustomFields(tx, actor, plan);
    const { stageAdditions, writeRest } = createPlanWriter(plan, actor, onProgress);
    const { Created, Updated, Unchanged, Refused, NewGroups } = plan.result;
    const counts = { created: Created, updated: Updated, unchanged: Unchanged, refused: Refused };
    async function complete(last: AccountTx) {
      await makeCustomFields(last);
      await writeRest(last);
      await recordAudit(last, actor, {
        action: 'profile.imported',
        details: { ...counts, newGroups: NewGroups },
      });
    }
    return { stageAdditions, complete };
  }

  for (let attempt = 1; ; attempt++) {
    const fingerprint = await inAccount(readFingerprint);
    const early = await makePlan(inAccount);
    const isCurrent = async (tx: AccountTx) => (await readFingerprint(tx)) === fingerprint;
    if (attempt > STAGED_ATTEMPTS || !isWorthStaging(early))
      return inAccount(async (tx) => {
        await lockRoster(tx);
        const plan = (await isCurrent(tx)) ? early : await makePlan((work) => work(tx));
        await (await prepare(tx, plan)).complete(tx);
        return plan.result;
      });
    try {
      await stageChange(context, actor, 'addition', async ({ step, finish }) => {
        const { stageAdditions, complete } = await step((tx) => prepare(tx, early));
        await stageAdditions(step);
        await finish(async (tx) => {
          if (!(await isCurrent(tx))) throw new OutdatedChange('The roster has changed');
        }, complete);
      });
      return early.result;
    } catch (error) {
      if (!isOutdated(error as Error)) throw error;
    }
  }
}

/** Imports a file that the product brings itself, such as the demo's. */
export async function addRoster(tx: AccountTx, file: Buffer): Promise<ImportResult> {
  await lockRoster(tx);
  const words = await readAccountWords(tx, false);
  const roster = await readRoster(file, { today: dayOf(tx.now, 'UTC'), words });
  const plan = await planImport(roster, await readCurrentRoster((work) => work(tx)));
  await createPlanWriter(plan, { userName: 'Hearthline' }).writeRest(tx);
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
