import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { after, MINUTE } from '../core/clock';
import { type AccountTx, type Tx, withinAccount } from '../core/database/database';
import { readAccount } from '../modules/identity';
import { keepPicture, receiveText } from '../modules/conversations';
import { hideReply, sendDirect } from '../modules/inbox';
import { FRONT_DESK, pastOutbox } from './sample-messages';
import { samplePicture } from './sample-picture';
import { failureOf } from '../providers/twilio-reports';

/** One conversation of each kind that the inbox treats apart. */
export async function addSampleInbox(tx: Tx, accountId: number): Promise<void> {
  const today = tx.now;
  const ago = <Result>(hours: number, work: (own: AccountTx) => Promise<Result>) =>
    withinAccount(tx, accountId, work, after(today, -hours * 60 * MINUTE));
  const line = (await ago(0, readAccount)).phone_number ?? '';

  const receive = (hours: number, From: string, Body: string, media: string[] = []) =>
    ago(hours, async (own) => {
      await receiveText(own, pastOutbox, { MessageSid: randomUUID(), From, To: line, Body, media }, true);
      return own.selectFrom('reply').selectAll().orderBy('id', 'desc').executeTakeFirstOrThrow();
    });
  const answer = (hours: number, RecipientNumber: string, Content: string) =>
    ago(hours, (own) =>
      sendDirect(own, pastOutbox, FRONT_DESK, { SentFrom: line, RecipientNumber, Content }),
    );

  const [stopped, hidden, failed, likelyOptOut, shared, picture] = [
    '3015550131',
    '3015550117',
    '3015550110',
    '3015550178',
    '3015550114',
    '3015550112',
  ] as const;

  // Two months ago this relative had a number that another has today.
  const changedHands = '3015550127';
  const swapNumbers = () =>
    ago(0, (own) =>
      sql`update profile set mobile_phone = case mobile_phone when ${failed} then ${changedHands} else ${failed} end
        where mobile_phone in (${failed}, ${changedHands})`.execute(own),
    );
  await swapNumbers();
  await receive(60 * 24, changedHands, 'Could somebody check that the window in the bedroom closes?');
  await swapNumbers();

  await receive(9, stopped, 'STOP');

  const card = await receive(8, hidden, 'For the salon, my card is 4111 1111 1111 1111.');
  await ago(7.9, (own) =>
    hideReply(own, FRONT_DESK, { conversationId: card.conversation_id, messageId: `reply-${card.id}` }, true),
  );
  await answer(7.8, hidden, 'Please do not text card numbers. The office will call you today.');

  await receive(6, failed, 'Did the new glasses arrive?');
  const { MessageId } = await answer(5.7, failed, 'They came this morning, and they fit well.');
  await ago(5.7, async (own) => {
    await own
      .updateTable('delivery')
      .set({ status: 'Failed', error: failureOf(30003).error })
      .where('id', '=', MessageId)
      .execute();
    await own
      .updateTable('conversation')
      .set({ is_read: true })
      .where('profile_number', 'in', [stopped, hidden, failed, changedHands])
      .execute();
  });

  await receive(5, likelyOptOut, 'Please take me off this list. My sister keeps me posted.');
  await receive(4, '4105550163', 'Hello, do you have a one-bedroom apartment free this spring?');
  await receive(3, shared, 'We will both be there on Sunday.');

  const { id } = await receive(1, picture, 'The view from our cabin. Could you show it to Mom?', ['']);
  await ago(1, async (own) => {
    const waiting = own.selectFrom('reply_picture').select('id').where('reply_id', '=', id);
    await keepPicture(own, (await waiting.executeTakeFirstOrThrow()).id, samplePicture());
  });
}
