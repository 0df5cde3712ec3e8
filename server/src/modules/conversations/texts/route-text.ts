import { sql } from 'kysely';
import { after, DAY } from '../../../core/clock';
import { type Outbox, planOne, recordAnswer, selectDeliveries } from '../../delivery';
import type { Contact } from '../../people';
import { dialogues } from '../dialogues';
import { RECEIPT } from '../purposes';
import { type Match, matchAnswer } from '../questions/match-answer';
import { readOpenQuestions } from '../questions/read-questions';
import type { AccountTx } from '../tables';

/** For this long after a dialogue called or texted, words from that number are about that. */
const REMEMBERED_FOR = 30 * DAY;
/** And for this long even if something else has been sent since, so that a lunch menu cannot silence a plea. */
const FRESH_FOR = 2 * DAY;

interface StoredText {
  replyId: number;
  from: string;
  to: string;
  body: string;
  /** Whose number it is. */
  people: Contact[];
}

async function sendReceipt(tx: AccountTx, outbox: Outbox, text: StoredText, match: Match): Promise<void> {
  const people = text.people.filter(({ profileId }) => match.profileIds.includes(profileId));
  const names = new Intl.ListFormat('en-US').format(people.map((one) => `${one.firstName} ${one.lastName}`));
  const body = `Recorded for ${names}: ${match.choice.Response}`;
  const [first] = people;
  await outbox.add(
    tx,
    { policy: RECEIPT, cause: { reply_id: text.replyId }, language: 'English', sentBy: 'Automatic reply' },
    first ? [planOne(first, text.from, { channel: 'SMS', sender: text.to, body })] : [],
  );
}

/** Staff's own texts and our receipts change no subject, nor does a message that has not reached the phone. */
function lastSubjectAt(tx: AccountTx, number: string, ownerIds?: string[]) {
  const isDialogue = sql`purpose = any(${[...dialogues.keys()]}::text[])`;
  return selectDeliveries(tx)
    .where('destination', '=', number)
    .where('created_at', '>', after(tx.now, -REMEMBERED_FOR))
    .where('status', 'not in', ['Skipped', 'Duplicate'])
    .where('purpose', 'not in', ['Inbox', 'Receipt'])
    .where(sql<boolean>`(status not in ('Queued', 'Held', 'Failed') or ${isDialogue})`)
    .where(sql<boolean>`(${!ownerIds} or not ${isDialogue} or profile_id = any(${ownerIds ?? []}::text[]))`)
    .orderBy(sql`${isDialogue} and created_at > ${after(tx.now, -FRESH_FOR)}`, 'desc')
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/**
 * The dialogue's message that words are about when no question is open. It is one to somebody who has the number now, if
 * anybody has, and to the living before the dead: two patients may share a phone.
 */
async function findDialogue(tx: AccountTx, { from, people }: StoredText) {
  const idsOf = (some: Contact[]) => some.map(({ profileId }) => profileId);
  const living = people.filter(({ archiveReason }) => archiveReason !== 'Deceased');
  for (const owners of living.length < people.length ? [living, people] : [people]) {
    const sent = await lastSubjectAt(tx, from, people.length > 0 ? idsOf(owners) : undefined);
    if (sent && dialogues.has(sent.purpose)) return sent;
  }
  return undefined;
}

/** Gives a text to the question that it answers, or else to a dialogue as a remark. Resolves with whether staff need not read it. */
export async function routeText(tx: AccountTx, outbox: Outbox, text: StoredText): Promise<boolean> {
  const { replyId, from, body, people } = text;
  const personWith = (id: string) => people.find(({ profileId }) => profileId === id);
  // Nobody answers for somebody who has died, or whose number this no longer is.
  const open = (await readOpenQuestions(tx, from)).filter(
    ({ profileId }) => personWith(profileId) && personWith(profileId)?.archiveReason !== 'Deceased',
  );
  const match = matchAnswer(body, open);
  if (match) {
    const { sent, choice, followedBy } = match;
    const dialogue = dialogues.get(sent.purpose);
    if (dialogue) {
      // A dialogue acts on an answer at once, so it must not take a "No" that was meant for the nurse who wrote since.
      const isForStaff = followedBy.includes('Inbox');
      return dialogue.hearText(tx, { sent, replyId, body, choice: isForStaff ? undefined : choice }, outbox);
    }
    await recordAnswer(tx, sent.id, choice, 'Text', match.profileIds);
    if (match.isSharedPhone) await sendReceipt(tx, outbox, text, match);
    // It counts, but it may be the reply to a later text.
    return followedBy.every((purpose) => purpose === 'Receipt');
  }
  const sent = open.find((one) => dialogues.has(one.sent.purpose))?.sent ?? (await findDialogue(tx, text));
  if (sent) await dialogues.get(sent.purpose)?.hearText(tx, { sent, replyId, body }, outbox);
  return false;
}
