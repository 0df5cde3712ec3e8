import { randomUUID } from 'node:crypto';
import type { Context } from '../../../core/context';
import type { Job } from '../../../core/queue';
import { findMember, type Member } from '../members';
import type { KeyPurpose } from '../tables';
import { issueKey } from './access-keys';
import { mailMember } from './mail-member';

function wordingOf(purpose: KeyPurpose, member: Member, key: string, publicUrl: string) {
  if (purpose === 'activation') {
    return {
      subject: `Activate your Hearthline account for ${member.account_name}`,
      opening: `You have been invited to use Hearthline at ${member.account_name}. Your username is ${member.user_name}.`,
      link: `${publicUrl}/activate?key=${key}`,
      action: 'Choose your password',
      closing: 'The link works once, for 7 days.',
    };
  }
  return {
    subject: 'Reset your Hearthline password',
    opening: `Someone asked to reset the password of ${member.user_name}.`,
    link: `${publicUrl}/changePassword?${new URLSearchParams({ source: 'forgotPassword', user: member.user_name, key })}`,
    action: 'Choose a new password',
    closing: 'The link works once, for an hour. If you did not ask for it, you need do nothing.',
  };
}

/** Someone who has a password needs no key, only word of their new account. */
function welcomeOf(member: Member, publicUrl: string) {
  return {
    subject: `You have been invited to ${member.account_name} in Hearthline`,
    opening: `You have been invited to use Hearthline at ${member.account_name}. Log in as ${member.user_name}, with the password that you have.`,
    link: `${publicUrl}/account/${member.account_id}`,
    action: 'Open the account',
    closing: 'Opening it accepts the invitation. If you did not expect this, you need do nothing.',
  };
}

/** The job makes the key, so that none is ever stored as it is. A user with no password yet gets their invitation. */
export function keyMailJob(context: Context): Job<{ userId: number; invitedTo?: number }> {
  const { config, database } = context;
  return {
    name: 'mail-key',
    async run({ userId, invitedTo }) {
      const prepared = await database.acrossAccounts(async (tx) => {
        const member = await findMember(tx, userId, invitedTo);
        if (!member) return undefined;
        const purpose = member.password_hash ? 'reset' : 'activation';
        const wording =
          invitedTo && member.password_hash
            ? welcomeOf(member, config.publicUrl)
            : wordingOf(purpose, member, await issueKey(tx, member, purpose), config.publicUrl);
        return { member, wording };
      });
      if (prepared) await mailMember(context, prepared.member, prepared.wording);
    },
  };
}

/** Mails a user a reset link, or their invitation. Call it outside a transaction. */
export function mailKey(context: Context, userId: number): Promise<void> {
  return context.queue.send(keyMailJob(context), randomUUID(), { userId });
}

/** Mails a user their invitation to one account. Call it outside a transaction. */
export function mailInvitation(context: Context, userId: number, accountId: number): Promise<void> {
  return context.queue.send(keyMailJob(context), randomUUID(), { userId, invitedTo: accountId });
}
