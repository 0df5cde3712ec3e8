import { HAND_WAY_LABELS, type HandWay } from '@hearthline/shared-api/reports';
import type { Actor } from '../../../core/http/actor';
import { conflict, notFound } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { addHandNotice, withdrawHandNotice } from '../../delivery';
import { type Occurrence, readFirstSend } from '../../scheduling';
import { selectHandNotices } from './read-outcomes';
import type { AccountTx } from '../tables';

type Teller = AuditActor & Pick<Actor, 'displayName'>;

/** Holds the first send's lock, so that a resend and a record never miss each other. */
async function findRecipient(tx: AccountTx, occurrence: Occurrence, profileId: string) {
  const first = await readFirstSend(tx, occurrence, { lock: true });
  const recipient = await tx
    .selectFrom('published.delivery')
    .select('id')
    .where('occurrence_id', '=', first.id)
    .where('profile_id', '=', profileId)
    .executeTakeFirst();
  if (!recipient) throw notFound(`Recipient ${profileId}`);
  const notice = await selectHandNotices(tx)
    .where('occurrence_id', '=', first.id)
    .where('profile_id', '=', profileId)
    .executeTakeFirst();
  return { first, notice };
}

export async function tellByHand(
  tx: AccountTx,
  teller: Teller,
  occurrence: Occurrence,
  profileId: string,
  { Way: way, Note: note }: { Way: HandWay; Note: string },
): Promise<void> {
  const { first, notice } = await findRecipient(tx, occurrence, profileId);
  const told_by = teller.displayName;
  if (notice?.told_by === told_by && notice.way === way && notice.note === note) return;
  if (notice) throw conflict(`${notice.told_by} has already recorded telling this person.`);
  await addHandNotice(tx, { occurrence_id: first.id, profile_id: profileId, way, note, told_by });
  const details = {
    name: first.event.name,
    date: first.local_date,
    profile: profileId,
    how: HAND_WAY_LABELS[way],
  };
  await recordAudit(tx, teller, { action: 'event.toldByHand', subject: first.event_id, details });
}

export async function takeBack(
  tx: AccountTx,
  teller: Teller,
  occurrence: Occurrence,
  profileId: string,
): Promise<void> {
  const { first, notice } = await findRecipient(tx, occurrence, profileId);
  if (!notice) return;
  await withdrawHandNotice(tx, notice.id, teller.displayName);
  const details = {
    name: first.event.name,
    date: first.local_date,
    profile: profileId,
    recordedBy: notice.told_by,
  };
  await recordAudit(tx, teller, { action: 'event.toldByHandWithdrawn', subject: first.event_id, details });
}
