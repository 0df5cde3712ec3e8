import { sql } from 'kysely';
import { after, MINUTE, SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { createLoop, type Loop } from '../../../core/loop';
import type { Handover } from '../../../providers/handover';
import { createMailer } from '../../../providers/smtp';
import { composeMail } from './compose';
import { addressNotices } from './notice-mail';
import { LONGEST_BACK_OFF, recordHandover } from './outcomes';
import type { QueuedMail } from './staff-mail';
import type { Tx } from '../tables';

/** Longer than any attempt, and by the database's own clock, so that a jump of ours does not take a mail from its sender. */
const IS_ABANDONED = sql<boolean>`status = 'Sending' and claimed_at < now() - interval '10 minutes'`;
const STOP_WITHIN = 5 * SECOND;

async function claimNext(tx: Tx): Promise<QueuedMail | undefined> {
  // A retry that is further off than any back-off was set by a clock that ran fast.
  const isDue = sql<boolean>`status = 'Queued'
    and (retry_at is null or retry_at <= ${tx.now} or retry_at > ${after(tx.now, LONGEST_BACK_OFF + SECOND)})`;
  const mail = await tx
    .selectFrom('staff_mail')
    .selectAll()
    .where((eb) => eb.or([eb.parens(isDue), eb.parens(IS_ABANDONED)]))
    .orderBy('attempts')
    .orderBy('position')
    .limit(1)
    .forUpdate()
    .skipLocked()
    .executeTakeFirst();
  const error = 'The server stopped while it was sending this.';
  if (mail?.status === 'Sending') await recordHandover(tx, mail, { kind: 'in-doubt', error });
  if (mail?.status !== 'Queued') return undefined;
  return tx
    .updateTable('staff_mail')
    .set({ status: 'Sending', attempts: mail.attempts + 1, claimed_at: sql`now()` })
    .where('id', '=', mail.id)
    .returningAll()
    .executeTakeFirst();
}

/** Sends invitations, resets, links and notices over one connection of its own, so that no broadcast or pause holds them. */
export function createStaffMailer({ config, database, log }: Context): Loop {
  const mailer = createMailer(config.smtp);

  async function handOver(queued: QueuedMail): Promise<Handover | undefined> {
    try {
      const mail = await database.acrossAccounts((tx) => composeMail(tx, config, queued));
      return mail && (await mailer.send(mail));
    } catch (error) {
      log.error(error, 'A mail to staff could not be prepared');
      return { kind: 'not-taken', error: 'The mail could not be prepared.' };
    }
  }

  async function sendNext() {
    const mail = await database.acrossAccounts(async (tx) => {
      await addressNotices(tx);
      return claimNext(tx);
    });
    if (!mail) return undefined;
    const handover = await handOver(mail);
    await database.acrossAccounts(async (tx) => {
      if (handover) await recordHandover(tx, mail, handover);
      else await tx.deleteFrom('staff_mail').where('id', '=', mail.id).execute();
    });
    return 0;
  }
  // The answer to a mail's data may take minutes.
  const loop = createLoop(log, SECOND, sendNext, 15 * MINUTE);

  return {
    ...loop,
    async stop() {
      const deadline = setTimeout(mailer.close, STOP_WITHIN);
      await loop.stop();
      clearTimeout(deadline);
      mailer.close();
    },
  };
}
