import { readAccount, readOwnLines } from '../../identity';
import { readContactsOf, whyNoLongerIncluded } from '../../people';
import { tryLandLines } from '../outcomes/land-line';
import { addresseeOf, heldNote, judge, readAddressees, type Verdict } from '../planning/judge';
import { sharedNote } from '../planning/plan-deliveries';
import { policyOf } from '../purposes';
import { type AccountTx, type Delivery, UNSENT } from '../tables';
import { callSooner } from './call-rounds';
import { lockCause } from './locks';

export const CANCELLED = 'Cancelled before it left';
const DELETED = 'The profile was deleted before it left';
const NO_LINE = "The account's phone number was removed before it left";

/** Those who shared a skipped message may still want it, so the first of them takes its place in the queue. */
async function passToSharers(tx: AccountTx, skipped: Delivery): Promise<void> {
  const sharers = tx.selectFrom('delivery').selectAll().where('duplicate_of', '=', skipped.id);
  const heir = await sharers.orderBy('position').executeTakeFirst();
  if (!heir) return;
  await tx
    .updateTable('delivery')
    .set({ status: 'Queued', note: '', duplicate_of: null, not_before: tx.now })
    .where('id', '=', heir.id)
    .execute();
  await tx
    .updateTable('delivery')
    .set({ duplicate_of: heir.id, note: sharedNote(heir.first_name, heir.last_name) })
    .where('duplicate_of', '=', skipped.id)
    .execute();
}

/** Why each of these rows is no longer wanted, as its purpose sees it. */
async function readLapses(tx: AccountTx, deliveries: Delivery[]) {
  const lapses = new Map<Delivery, string | undefined>();
  for (const policy of new Set(deliveries.map(policyOf))) {
    const own = deliveries.filter(({ purpose }) => purpose === policy.purpose);
    const lapseOf = await policy.readLapses?.(tx, own);
    for (const delivery of own) lapses.set(delivery, lapseOf?.(delivery));
  }
  return lapses;
}

/** Answers those of an account's rows that may leave now. The rest are skipped or held, with the reason. */
export async function checkAgain(tx: AccountTx, leaving: Delivery[]): Promise<Delivery[]> {
  // Those who share a message are checked first, or one who has dropped out would count as reached by it.
  const ids = leaving.map(({ id }) => id);
  const sharers = tx.selectFrom('delivery').selectAll().where('duplicate_of', 'in', ids);
  const deliveries = [...(await sharers.execute()), ...leaving];
  const { time_zone: timeZone, phone_number: line } = await readAccount(tx);
  const ownLines = deliveries.some((one) => policyOf(one).keepsSender) ? await readOwnLines(tx) : [];
  const profileIds = deliveries.map((one) => one.profile_id);
  const contacts = await readContactsOf(tx, profileIds);
  const ways = deliveries.flatMap(({ id, profile_id, channel, method, destination }) => {
    const contact = contacts.find(({ profileId }) => profileId === profile_id);
    return contact ? { id, contact, channel, method, destination } : [];
  });
  const addressees = await readAddressees(tx, ways);
  const lapses = await readLapses(tx, deliveries);
  const cleared: Delivery[] = [];
  for (const delivery of deliveries) {
    const policy = policyOf(delivery);
    const occasion = { policy, ignoresQuietHours: delivery.ignores_quiet_hours, now: tx.now, timeZone };
    const to = addressees.find(({ id }) => id === delivery.id);
    // A test to a user's own phone or address has no profile.
    const verdict: Partial<Verdict> = to
      ? judge(to, occasion)
      : { skip: delivery.profile_id ? DELETED : undefined };
    // The account's number may have been replaced meanwhile. Replies to the old one would go to its new owner.
    const sender =
      delivery.channel === 'Email' || policy.keepsSender?.(delivery, ownLines) ? delivery.sender : line;
    const skip = delivery.is_cancelled
      ? CANCELLED
      : (verdict.skip ?? lapses.get(delivery) ?? (sender ? undefined : NO_LINE));
    if (delivery.duplicate_of && !skip) continue;
    const update = tx
      .updateTable('delivery')
      .where('id', '=', delivery.id)
      .where('status', 'in', [...UNSENT, 'Duplicate']);
    if (skip) {
      if (delivery.channel === 'Voice') await lockCause(tx, delivery);
      const isGone = !to || to.contact.archiveReason !== null;
      const has_lapsed = !isGone && Boolean((await whyNoLongerIncluded(tx, [delivery]))(delivery));
      await update
        .set({ status: 'Skipped', note: skip, error: '', fault: null, duplicate_of: null })
        .set({ is_former_recipient: isGone || has_lapsed, has_lapsed })
        .execute();
      if (!delivery.is_cancelled) await passToSharers(tx, delivery);
      await callSooner(tx, delivery);
      const landLine =
        to && !lapses.get(delivery) && addresseeOf(to.contact, { channel: 'Voice', method: 'Land Line' });
      if (delivery.fallback && landLine && !judge(landLine, occasion).skip) await tryLandLines(tx, delivery);
    } else if (verdict.holdUntil) {
      const note = heldNote(verdict.holdUntil, timeZone);
      await update.set({ status: 'Held', not_before: verdict.holdUntil, note }).execute();
    } else if (sender && sender !== delivery.sender) {
      // It waits for its new sender's pace.
      await update.set({ sender }).execute();
    } else cleared.push(delivery);
  }
  return cleared;
}
