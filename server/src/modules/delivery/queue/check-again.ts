import type { AccountTx } from '../../../core/database/database';
import { readAccount, readOwnLines } from '../../identity';
import { type Contact, readContactsOf, readLikelyOptOuts, readStops } from '../../people';
import { readFollowedUp, readRenumbered } from './followed-up';
import { tryLandLines } from '../outcomes/land-line';
import { lockSource } from './locks';
import {
  heldNote,
  KINDS,
  MAY_HAVE_OPTED_OUT,
  mayFollowUp,
  mayReach,
  type Occasion,
  STOPPED,
  type Verdict,
} from '../planning/may-reach';
import { sharedNote } from '../planning/plan-deliveries';
import { toldByHand } from '../outcomes/reached';
import { type Delivery, DIRECT_SOURCE, FOLLOW_UP_SOURCE, UNSENT } from '../tables';

export const CANCELLED = 'Cancelled before it left';
const TOLD = 'Told by hand before it left';
const RENUMBERED = 'Their number was changed before it left';
const NO_LINE = "The account's phone number was removed before it left";

const isFollowUp = ({ source }: Delivery) => source.startsWith(FOLLOW_UP_SOURCE);
const isFromInbox = ({ source }: Delivery) => source.startsWith(DIRECT_SOURCE);

/** What the rows of follow-up and of the inbox are judged by. A broadcast needs none of it. */
async function readThreadFacts(tx: AccountTx, deliveries: Delivery[]) {
  const answered = deliveries.filter(isFromInbox).map(({ destination }) => destination);
  const followedUp = await readFollowedUp(tx, answered);
  const followUps = deliveries.filter(isFollowUp);
  const followUpIds = followUps.map(({ id }) => id);
  const followUpNumbers = followUps.map(({ destination }) => destination);
  const needsStops = followedUp.length > 0 || followUpIds.length > 0;
  return {
    followedUp,
    stops: needsStops ? await readStops(tx) : new Map<string, Date>(),
    likelyOptOuts: followUps.length > 0 ? await readLikelyOptOuts(tx, followUpNumbers) : new Set<string>(),
    renumbered: await readRenumbered(tx, followUpIds),
    lines: answered.length > 0 || followUpIds.length > 0 ? await readOwnLines(tx) : [],
  };
}

function judge(
  delivery: Delivery,
  contact: Contact | undefined,
  occasion: Occasion,
  { stops, likelyOptOuts, followedUp, renumbered }: Awaited<ReturnType<typeof readThreadFacts>>,
): Partial<Verdict> {
  if (delivery.is_cancelled) return { skip: CANCELLED };
  // A test to a user's own phone or address has no profile.
  if (delivery.profile_id === '') return {};
  if (!contact) return { skip: 'The profile was deleted before it left' };
  if (isFollowUp(delivery)) {
    if (renumbered.includes(delivery.id)) return { skip: RENUMBERED };
    if (delivery.channel === 'SMS' && stops.has(delivery.destination)) return { skip: STOPPED };
    const mayHaveOptedOut = delivery.channel === 'SMS' && likelyOptOuts.has(delivery.destination);
    if (mayHaveOptedOut && occasion.overrides !== 'likely opt-out') return { skip: MAY_HAVE_OPTED_OUT };
    return mayFollowUp(contact, occasion.kind === 'direct', occasion);
  }
  const isNursesText =
    isFromInbox(delivery) &&
    followedUp.some(
      ({ profileId, number }) => profileId === contact.profileId && number === delivery.destination,
    );
  if (isNursesText) return stops.has(delivery.destination) ? { skip: STOPPED } : {};
  const verdict = mayReach(contact, delivery, occasion);
  if (verdict.destination.toLowerCase() === delivery.destination.toLowerCase()) return verdict;
  return { skip: delivery.channel === 'Email' ? 'Their address was changed before it left' : RENUMBERED };
}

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

/** Answers those of an account's rows that may leave now. The rest are skipped or held, with the reason. */
export async function checkAgain(tx: AccountTx, deliveries: Delivery[]): Promise<Delivery[]> {
  const { time_zone: timeZone, phone_number: line } = await readAccount(tx);
  const contacts = await readContactsOf(
    tx,
    deliveries.map((one) => one.profile_id),
  );
  const facts = await readThreadFacts(tx, deliveries);
  const told = await toldByHand(tx, deliveries);
  const cleared: Delivery[] = [];
  for (const delivery of deliveries) {
    const contact = contacts.find(({ profileId }) => profileId === delivery.profile_id);
    const kind = KINDS[delivery.priority] ?? 'broadcast';
    const occasion = { kind, overrides: delivery.overrides, now: tx.now, timeZone };
    // The account's number may have been replaced meanwhile. Replies to the old one would go to its new owner.
    const isOnOwnLine =
      (isFromInbox(delivery) || isFollowUp(delivery)) && facts.lines.includes(delivery.sender);
    // A facility's caller ID need not be a line of ours.
    const hasCallerId = isFollowUp(delivery) && delivery.channel === 'Voice';
    const sender = delivery.channel === 'Email' || hasCallerId || isOnOwnLine ? delivery.sender : line;
    const { skip = sender ? undefined : NO_LINE, holdUntil } = told.includes(delivery.id)
      ? { skip: TOLD }
      : judge(delivery, contact, occasion, facts);
    const update = tx.updateTable('delivery').where('id', '=', delivery.id).where('status', 'in', UNSENT);
    if (skip) {
      if (delivery.channel === 'Voice') await lockSource(tx, delivery.source);
      await update.set({ status: 'Skipped', note: skip, error: '', fault: null }).execute();
      if (!delivery.is_cancelled) await passToSharers(tx, delivery);
      const hasLandLine =
        contact && !mayReach(contact, { channel: 'Voice', method: 'Land Line' }, occasion).skip;
      if (delivery.fallback && hasLandLine) await tryLandLines(tx, delivery);
    } else if (holdUntil) {
      await update
        .set({ status: 'Held', not_before: holdUntil, note: heldNote(holdUntil, timeZone) })
        .execute();
    } else {
      if (sender && sender !== delivery.sender) await update.set({ sender }).execute();
      cleared.push(delivery);
    }
  }
  return cleared;
}
