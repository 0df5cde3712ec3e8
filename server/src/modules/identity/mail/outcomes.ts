import { STAFF_MAIL_NAMES, type StaffMail } from '@hearthline/shared-api/administration';
import { after, DAY, HOUR, MINUTE, SECOND } from '../../../core/clock';
import { withinAccount } from '../../../core/database/database';
import type { Bounce } from '../../../providers/bounces';
import type { Handover } from '../../../providers/handover';
import { recordAudit } from '../../audit';
import { readAccount } from '../accounts';
import { findMember } from '../members';
import { tellAdmins } from '../notices';
import type { NoticeDetails } from './notice-mail';
import { type QueuedMail, queueMail } from './staff-mail';
import type { Tx } from '../tables';

export const LONGEST_BACK_OFF = 5 * MINUTE;

/** Somebody is waiting for a reset or a link, and has no use for it later. The others outlast a weekend. */
const TRIED_FOR: Record<StaffMail['Kind'], number> = {
  Reset: HOUR,
  PartnerLink: HOUR,
  Invitation: 3 * DAY,
  Notice: 3 * DAY,
};

/** Tells whoever asked for the mail, since a bounce comes when nobody is watching. For an address that is no user's, tells the Admins. */
async function tellOfFailure(tx: Tx, mail: QueuedMail): Promise<void> {
  const user = await tx
    .selectFrom('membership')
    .innerJoin('staff_user', 'staff_user.id', 'membership.user_id')
    .select('user_name')
    .where('membership.id', '=', mail.membership_id)
    .executeTakeFirst();
  const address = user?.user_name ?? mail.address;
  const name = STAFF_MAIL_NAMES[mail.kind];
  const subject = `${name} not delivered to ${address}`;
  const account = await withinAccount(tx, mail.account_id, async (own) => {
    const entry = {
      action: 'user.mailFailed',
      subject: address,
      details: { mail: name, reason: mail.error },
    };
    await recordAudit(own, { userName: 'Hearthline' }, entry);
    if (!user) {
      const notice = mail.details as NoticeDetails;
      await tellAdmins(own, { subject, text: `${mail.error} It said: ${notice.text}`, path: notice.path });
    }
    return readAccount(own);
  });

  const asker =
    mail.asked_by &&
    ((await findMember(tx, mail.asked_by, mail.account_id)) ?? (await findMember(tx, mail.asked_by)));
  if (!asker) return;
  const details: NoticeDetails = {
    subject,
    text: `${mail.error} You can send it again from the users of ${account.name}.`,
    path: '/legacy/accountsettings/users',
    reason: 'admin',
  };
  await queueMail(tx, asker, 'Notice', { details });
}

function changeFor(mail: QueuedMail, handover: Handover, now: Date): Partial<Omit<QueuedMail, 'details'>> {
  if (handover.kind === 'answered') {
    const { status, error = '' } = handover.report;
    return { status: status === 'Failed' ? 'Failed' : 'Sent', error, ended_at: now };
  }
  const { kind, error } = handover;
  const retry_at = after(now, Math.min(2 ** (mail.attempts - 1) * SECOND, LONGEST_BACK_OFF));
  // A second copy does staff no harm, and a lost alert may. So a mail in doubt goes once more.
  if (kind === 'in-doubt' && !mail.was_in_doubt)
    return { status: 'Queued', error, retry_at, was_in_doubt: true };
  if (kind === 'not-taken' && now < after(mail.created_at, TRIED_FOR[mail.kind]))
    return { status: 'Queued', error, retry_at };
  return { status: mail.was_in_doubt ? 'Unknown' : 'Failed', error, ended_at: now };
}

/** Changes the mail only while it is still in the attempt that the caller knows of. */
export async function recordHandover(tx: Tx, mail: QueuedMail, handover: Handover): Promise<void> {
  const changed = await tx
    .updateTable('staff_mail')
    .set(changeFor(mail, handover, tx.now))
    .where('id', '=', mail.id)
    .where('status', '=', 'Sending')
    .where('attempts', '=', mail.attempts)
    .returningAll()
    .executeTakeFirst();
  if (changed?.status === 'Failed') await tellOfFailure(tx, changed);
}

/** Fails the mail to staff that bounced, once. A bounce of any other mail changes nothing. It needs a transaction across accounts. */
export async function recordStaffBounce(tx: Tx, { mailId, report }: Bounce): Promise<void> {
  const changed = await tx
    .updateTable('staff_mail')
    .set({ status: 'Failed', error: report.error, ended_at: tx.now })
    .where('id', '=', mailId)
    .where('status', '!=', 'Failed')
    .returningAll()
    .executeTakeFirst();
  if (changed) await tellOfFailure(tx, changed);
}
