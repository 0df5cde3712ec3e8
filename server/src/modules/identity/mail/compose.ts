import escapeHtml from 'escape-html';
import type { Config } from '../../../core/config';
import { type Tx, withinAccount } from '../../../core/database/database';
import type { Mail } from '../../../providers/smtp';
import { readAccount } from '../accounts';
import { type Member, selectMembers } from '../members';
import { keyWording } from '../sign-in/access-keys';
import type { PartnerClaims } from '../sso/partner-client';
import { linkWording } from '../sso/partner-links';
import { type NoticeDetails, noticeWording } from './notice-mail';
import type { QueuedMail, Wording } from './staff-mail';

function htmlOf({ opening, link, action, closing }: Wording, reader?: Member): string {
  return [
    `<p>${escapeHtml(`Hello ${reader?.first_name ?? ''}`.trim())},</p>`,
    `<p>${escapeHtml(opening)}</p>`,
    `<p><a href="${escapeHtml(link)}">${action}</a></p>`,
    `<p>${closing}</p>`,
  ].join('\n');
}

/** Makes the mail's key too, so that none is ever stored as it is. A user who has been disabled meanwhile gets no mail. */
export async function composeMail(tx: Tx, config: Config, mail: QueuedMail): Promise<Mail | undefined> {
  const { publicUrl } = config;
  const reader = await selectMembers(tx).where('membership.id', '=', mail.membership_id).executeTakeFirst();
  if (mail.membership_id && !reader) return undefined;
  const account = await withinAccount(tx, mail.account_id, readAccount);
  const wording =
    !reader || mail.kind === 'Notice'
      ? noticeWording(mail.details as NoticeDetails, account, publicUrl)
      : mail.kind === 'PartnerLink'
        ? await linkWording(tx, reader, mail.details as PartnerClaims, publicUrl)
        : await keyWording(tx, reader, mail.kind, publicUrl);
  const from =
    config.settings.MAIL_FROM ?? (account.sender_email || `no-reply@${new URL(publicUrl).hostname}`);
  return {
    id: mail.id,
    to: reader?.email ?? mail.address,
    from,
    replyTo: from,
    display: 'Hearthline',
    subject: wording.subject,
    html: htmlOf(wording, reader),
  };
}
