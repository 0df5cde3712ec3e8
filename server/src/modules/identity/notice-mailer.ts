import { SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import { createLoop } from '../../core/loop';
import type { Job } from '../../core/queue';
import { readAccount } from './accounts';
import { findMember, selectMembers } from './members';
import type { Notice } from './notices';
import { mailMember } from './sign-in/mail-member';

/** Turns each notice into a job for each of its readers. */
export function createNoticeMailer(context: Context) {
  const { config, database, queue, log } = context;
  const job: Job<Notice & { userId?: number; address?: string; accountId: number; isChosen?: boolean }> = {
    name: 'mail-notice',
    async run({ userId, address = '', accountId, isChosen, subject, text, path }) {
      const reader = userId
        ? await database.acrossAccounts((tx) => findMember(tx, userId, accountId))
        : { account_id: accountId, email: address };
      if (!reader) return;
      await mailMember(context, reader, {
        subject: `${(await database.asAccount(accountId, readAccount)).name}: ${subject}`,
        opening: text,
        link: `${config.publicUrl}/account/${accountId}?${new URLSearchParams({ route: path })}`,
        action: 'Open Hearthline',
        closing: isChosen
          ? 'You get this mail because you or a colleague put you on its list.'
          : userId
            ? 'You get this mail as an Admin of the account, or as the sender.'
            : 'You get this mail because an Admin of the account listed your address.',
      });
    },
  };

  const loop = createLoop(log, 3 * SECOND, async () => {
    const notices = await database.acrossAccounts((tx) =>
      tx.selectFrom('staff_notice').selectAll().orderBy('id').limit(50).execute(),
    );
    for (const { id, account_id: accountId, user_id, user_ids, addresses, subject, text, path } of notices) {
      for (const address of addresses)
        await queue.send(job, `${id}:${address}`, { address, accountId, subject, text, path });
      const members = await database.acrossAccounts((tx) =>
        selectMembers(tx).where('membership.account_id', '=', accountId).execute(),
      );
      const isChosen = user_ids.length > 0;
      for (const member of members.filter(
        (one) =>
          addresses.length === 0 &&
          !one.is_invited &&
          (isChosen ? user_ids.includes(one.id) : one.roles.includes('Admin') || one.id === user_id),
      ))
        await queue.send(job, `${id}:${member.id}`, {
          userId: member.id,
          accountId,
          isChosen,
          subject,
          text,
          path,
        });
      await database.acrossAccounts((tx) => tx.deleteFrom('staff_notice').where('id', '=', id).execute());
    }
    return undefined;
  });
  return { job, loop };
}
