import { selectMembersOf } from '../members';
import type { Notice } from '../notices';
import { queueMail, type Wording } from './staff-mail';
import type { Tx } from '../tables';

const REASONS = {
  chosen: 'You get this mail because you or a colleague put you on its list.',
  admin: 'You get this mail as an Admin of the account, or as the sender.',
  listed: 'You get this mail because an Admin of the account listed your address.',
};

export interface NoticeDetails extends Notice {
  reason: keyof typeof REASONS;
}

export function noticeWording(
  { subject, text, path, reason }: NoticeDetails,
  account: { id: number; name: string },
  publicUrl: string,
): Wording {
  return {
    subject: `${account.name}: ${subject}`,
    opening: text,
    link: `${publicUrl}/account/${account.id}?${new URLSearchParams({ route: path })}`,
    action: 'Open Hearthline',
    closing: REASONS[reason],
  };
}

/** Turns the oldest notices into a mail for each of their readers. */
export async function addressNotices(tx: Tx): Promise<void> {
  const notices = await tx
    .selectFrom('staff_notice')
    .selectAll()
    .orderBy('id')
    .limit(50)
    .forUpdate()
    .skipLocked()
    .execute();
  for (const { id, account_id, user_id, user_ids, addresses, subject, text, path } of notices) {
    const reason = addresses.length > 0 ? 'listed' : user_ids.length > 0 ? 'chosen' : 'admin';
    const details: NoticeDetails = { subject, text, path, reason };
    for (const address of new Set(addresses))
      await tx
        .insertInto('staff_mail')
        .values({ account_id, address, kind: 'Notice', details: JSON.stringify(details) })
        .execute();
    const members = reason === 'listed' ? [] : await selectMembersOf(tx, account_id).execute();
    for (const member of members) {
      const isReader =
        reason === 'chosen'
          ? user_ids.includes(member.id)
          : member.roles.includes('Admin') || member.id === user_id;
      if (isReader && !member.is_invited) await queueMail(tx, member, 'Notice', { details });
    }
    await tx.deleteFrom('staff_notice').where('id', '=', id).execute();
  }
}
