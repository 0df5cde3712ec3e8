// Calls are few, so an emergency's go first to those who need them most. Texts work down the list and calls up it,
// so nobody has both until the two meet.
import { sql } from 'kysely';
import type { PlannedDelivery } from '../planning/plan-deliveries';
import { PRIORITY } from '../purposes';
import type { AccountTx, Delivery, Tx } from '../tables';

/** In the order in which a send's calls leave. Every other message is in the first. */
export const ROUND = {
  noText: 0,
  textWaits: 1,
  noTextSecondPhone: 2,
  texted: 3,
  secondPhone: 4,
} as const;

/** The order of one send's messages. It is that of the queue's index. */
export const BY_ROUND = sql`call_round, case call_round when ${sql.lit(ROUND.textWaits)} then -position else position end`;

/** Gives an emergency's calls their rounds. One that several share goes in the earliest of theirs. */
export function setCallRounds(rows: PlannedDelivery[]): void {
  const going = rows.filter(({ status }) => status !== 'Skipped');
  const texted = new Set(going.filter(({ channel }) => channel === 'SMS').map(({ contact }) => contact));
  const calls = new Map(going.filter(({ channel }) => channel === 'Voice').map((call) => [call.id, call]));
  const called = new Set();
  for (const call of calls.values()) {
    const [first, second] = texted.has(call.contact)
      ? [ROUND.textWaits, ROUND.secondPhone]
      : [ROUND.noText, ROUND.noTextSecondPhone];
    call.callRound = called.has(call.contact) ? second : first;
    called.add(call.contact);
  }
  for (const { duplicateOf = '', callRound = 0 } of calls.values()) {
    const shared = calls.get(duplicateOf);
    if (shared) shared.callRound = Math.min(shared.callRound ?? 0, callRound);
  }
}

const isEmergencyText = ({ channel, priority, occurrence_id }: Delivery) =>
  channel === 'SMS' && priority === PRIORITY.emergency && occurrence_id !== null;

/** For texts that are leaving: their people's calls now wait for everyone who has had nothing, in any account. */
export async function callLater(tx: Tx, leaving: Delivery[]): Promise<void> {
  const texts = leaving.filter(isEmergencyText);
  if (texts.length === 0) return;
  await sql`
    update delivery set call_round = ${ROUND.texted} where id = any(array(
      select call.id from unnest(
        ${texts.map((text) => text.account_id)}::integer[],
        ${texts.map((text) => text.occurrence_id)}::integer[],
        ${texts.map((text) => text.profile_id)}::text[]
      ) text (account_id, occurrence_id, profile_id)
      cross join lateral (
        select id from delivery
        where account_id = text.account_id and occurrence_id = text.occurrence_id and channel = 'Voice'
          and profile_id = text.profile_id and call_round = ${ROUND.textWaits} and status || '' = 'Queued'
        for update skip locked
      ) call
    ))`.execute(tx);
}

/** For a text that did not arrive: its people are now among those who cannot be texted. */
export async function callSooner(tx: AccountTx, text: Delivery): Promise<void> {
  if (!isEmergencyText(text)) return;
  await sql`
    update delivery set call_round = case call_round when ${ROUND.secondPhone} then ${sql.lit(ROUND.noTextSecondPhone)} else ${sql.lit(ROUND.noText)} end
    where id = any(array(
      select id from delivery where id = any(array(
        select coalesce(duplicate_of, id) from delivery
        where occurrence_id = ${text.occurrence_id} and channel = 'Voice'
          and profile_id = any(array(select profile_id from delivery where id = ${text.id} or duplicate_of = ${text.id}))
      )) and status || '' = 'Queued' and call_round in (${ROUND.textWaits}, ${ROUND.texted}, ${ROUND.secondPhone})
      for update skip locked
    ))`.execute(tx);
}
