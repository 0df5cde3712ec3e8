import { sql } from 'kysely';
import { after, HOUR } from '../core/clock';
import type { AccountTx } from '../core/database/database';
import { readAccount } from '../modules/identity';
import { keepPicture } from '../modules/conversations';
import { hideReply } from '../modules/inbox';
import { at, FRONT_DESK, markRead, receive, reply } from './play-the-past';
import { samplePicture } from './sample-picture';
import { failureOf } from '../providers/twilio-reports';

/** One conversation of each kind that the inbox treats apart. */
export async function addSampleInbox(tx: AccountTx): Promise<void> {
  const line = (await readAccount(tx)).phone_number ?? '';
  const ago = <Result>(hours: number, work: () => Promise<Result>) =>
    at(tx, after(tx.now, -hours * HOUR), work);
  const answer = (hours: number, to: string, text: string) => ago(hours, () => reply(tx, line, to, text));
  async function hear(hours: number, from: string, text: string, media: string[] = []) {
    await ago(hours, () => receive(tx, from, line, text, media));
    return tx.selectFrom('reply').selectAll().orderBy('id', 'desc').executeTakeFirstOrThrow();
  }

  const stopped = '3015550131';
  const hidden = '3015550117';
  const failed = '3015550110';
  const likelyOptOut = '3015550178';
  const shared = '3015550114';
  const picture = '3015550112';

  // Two months ago this relative had a number that another has today.
  const changedHands = '3015550127';
  const swapNumbers = () =>
    sql`update profile set mobile_phone = case mobile_phone when ${failed} then ${changedHands} else ${failed} end
      where mobile_phone in (${failed}, ${changedHands})`.execute(tx);
  await swapNumbers();
  await hear(60 * 24, changedHands, 'Could somebody check that the window in the bedroom closes?');
  await swapNumbers();

  await hear(9, stopped, 'STOP');

  const card = await hear(8, hidden, 'For the salon, my card is 4111 1111 1111 1111.');
  await ago(7.9, () =>
    hideReply(tx, FRONT_DESK, { conversationId: card.conversation_id, messageId: `reply-${card.id}` }, true),
  );
  await answer(7.8, hidden, 'Please do not text card numbers. The office will call you today.');

  await hear(6, failed, 'Did the new glasses arrive?');
  const { MessageId } = await answer(5.7, failed, 'They came this morning, and they fit well.');
  const failure = { status: 'Failed', error: failureOf(30003).error } as const;
  await ago(5.7, () => tx.updateTable('delivery').set(failure).where('id', '=', MessageId).execute());
  await markRead(tx, [stopped, hidden, failed, changedHands]);

  await hear(5, likelyOptOut, 'Please take me off this list. My sister keeps me posted.');
  await hear(4, '4105550163', 'Hello, do you have a one-bedroom apartment free this spring?');
  await hear(3, shared, 'We will both be there on Sunday.');

  const { id } = await hear(1, picture, 'The view from our cabin. Could you show it to Mom?', ['']);
  await ago(1, async () => {
    const waiting = tx.selectFrom('reply_picture').select('id').where('reply_id', '=', id);
    await keepPicture(tx, (await waiting.executeTakeFirstOrThrow()).id, samplePicture());
  });
}
