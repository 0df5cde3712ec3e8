import { randomUUID } from 'node:crypto';
import escapeHtml from 'escape-html';
import type { Context } from '../../../core/context';
import { createMailer } from '../../../providers/smtp';
import { readAccount } from '../accounts';
import type { Member } from '../members';

interface Wording {
  subject: string;
  opening: string;
  link: string;
  action: string;
  closing: string;
}

/** Mails a user one link. It is for a job: it throws when the mail should be tried again. */
export async function mailMember(
  { config, database, log }: Context,
  member: Pick<Member, 'account_id' | 'email'> & Partial<Pick<Member, 'id' | 'first_name'>>,
  { subject, opening, link, action, closing }: Wording,
): Promise<void> {
  const { sender_email } = await database.asAccount(member.account_id, readAccount);
  const from =
    config.settings.MAIL_FROM ?? (sender_email || `no-reply@${new URL(config.publicUrl).hostname}`);
  const html = [
    `<p>${escapeHtml(`Hello ${member.first_name ?? ''}`.trim())},</p>`,
    `<p>${escapeHtml(opening)}</p>`,
    `<p><a href="${escapeHtml(link)}">${action}</a></p>`,
    `<p>${closing}</p>`,
  ].join('\n');
  const mailer = createMailer(config.smtp);
  const outcome = await mailer.send({
    id: randomUUID(),
    to: member.email,
    from,
    replyTo: from,
    display: 'Hearthline',
    subject,
    html,
  });
  mailer.close();
  if (outcome.kind === 'not-taken') throw new Error('The mail server did not take a mailed link');
  if (outcome.kind === 'in-doubt' || outcome.report.status === 'Failed')
    log.warn({ userId: member.id }, 'A mailed link may not have been sent');
}
