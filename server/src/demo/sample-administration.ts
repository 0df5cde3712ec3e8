import { type Preset, PRESETS } from '@hearthline/shared-api/administration';
import { after, HOUR } from '../core/clock';
import { type Tx, withinAccount } from '../core/database/database';
import { type AuditEntry, recordAudit } from '../modules/audit';
import { createUser } from '../modules/identity';
import { judgeRefusal } from '../providers/smtp-refusals';
import { ADMIN } from './play-the-past';
import type { SampleAccounts } from './sample-accounts';

interface Colleague {
  name: [first: string, last: string];
  account: keyof SampleAccounts;
  preset: Preset['name'];
  /** Without it, they are only invited. */
  hoursSinceLogin?: number;
  isDisabled?: boolean;
  requiresMfa?: boolean;
  /** What the mail server answered to their invitation. */
  refusal?: string;
}

/** They have no password. A reset mail, or the invitation sent again, gives them one. */
const COLLEAGUES: Colleague[] = [
  {
    name: ['Tomas', 'Lindqvist'],
    account: 'mapleCourt',
    preset: 'Front desk',
    hoursSinceLogin: 890,
    isDisabled: true,
  },
  { name: ['Joy', 'Castellano'], account: 'mapleCourt', preset: 'Activities', hoursSinceLogin: 27 },
  { name: ['Priya', 'Raman'], account: 'mapleCourt', preset: 'Nurse', hoursSinceLogin: 9 },
  { name: ['Owen', 'Whitfield'], account: 'mapleCourt', preset: 'Nurse', requiresMfa: true },
  { name: ['Grace', 'Mbeki'], account: 'cedarHouse', preset: 'Activities', hoursSinceLogin: 50 },
  { name: ['Nina', 'Okafor'], account: 'cedarHouse', preset: 'Nurse', refusal: '550 5.1.1 User unknown' },
  { name: ['Leo', 'Marchetti'], account: 'cedarHouse', preset: 'Front desk', hoursSinceLogin: 4 },
];

const CUSTOM_FIELDS = ['Dining Table', 'Care Level', 'Faith Community'];
const COMPLIANCE_LABELS = ['CPR certificate', 'TB test', 'Nursing license', 'Flu shot', '', '', '', ''];

/** Colleagues and settings, with the audit entries that they would have left. */
export async function addSampleAdministration(tx: Tx, accounts: SampleAccounts): Promise<void> {
  const ago = (hours: number) => after(tx.now, -hours * HOUR);
  const history: { accountId: number; hours: number; userName: string; entry: AuditEntry }[] = [];
  const record = (accountId: number, hours: number, entry: AuditEntry, userName = ADMIN.userName) =>
    history.push({ accountId, hours, userName, entry });

  for (const [index, colleague] of COLLEAGUES.entries()) {
    const { hoursSinceLogin, isDisabled, requiresMfa, refusal } = colleague;
    const [firstName, lastName] = colleague.name;
    const accountId = accounts[colleague.account];
    const email = `${firstName}.${lastName}@demo.example`.toLowerCase();
    const { roles = [], permissions = [] } = PRESETS.find(({ name }) => name === colleague.preset) ?? {};
    const id = await createUser(tx, {
      email,
      firstName,
      lastName,
      memberships: [{ accountId, roles: [...roles], permissions: [...permissions] }],
    });
    const invited_as = hoursSinceLogin ? null : JSON.stringify({ FirstName: firstName, LastName: lastName });
    const membership = await tx
      .updateTable('membership')
      .set({ is_disabled: isDisabled, requires_mfa: requiresMfa, invited_as })
      .where('user_id', '=', id)
      .returning('id')
      .executeTakeFirstOrThrow();
    if (refusal)
      await tx
        .insertInto('staff_mail')
        .values({
          account_id: accountId,
          membership_id: membership.id,
          kind: 'Invitation',
          status: 'Failed',
          error: judgeRefusal({ stage: 'recipient', reply: refusal }).error,
          created_at: ago(30.4),
          ended_at: ago(30.4),
        })
        .execute();

    const about = { subject: email, details: { name: `${firstName} ${lastName}` } };
    record(accountId, hoursSinceLogin ? 2000 - index * 173.3 : 30.4, { action: 'user.invited', ...about });
    if (!hoursSinceLogin) continue;
    await tx
      .updateTable('staff_user')
      .set({ last_sign_in_at: ago(hoursSinceLogin + index / 7) })
      .where('id', '=', id)
      .execute();
    record(accountId, hoursSinceLogin + index / 7, { action: 'session.started' }, email);
    if (isDisabled) record(accountId, hoursSinceLogin - 21.7, { action: 'user.disabled', ...about });
  }

  const account_id = accounts.mapleCourt;
  await tx
    .insertInto('custom_field')
    .values(CUSTOM_FIELDS.map((name, position) => ({ account_id, name, position })))
    .execute();
  const CustomFields = { from: [], to: CUSTOM_FIELDS };
  record(account_id, 410.2, { action: 'account.customFieldsChanged', details: { CustomFields } });
  await tx
    .updateTable('account')
    .set({ compliance_labels: COMPLIANCE_LABELS })
    .where('id', '=', account_id)
    .execute();
  const ComplianceDateLabels = { from: [], to: COMPLIANCE_LABELS };
  record(account_id, 409.9, { action: 'account.updated', details: { ComplianceDateLabels } });

  for (const { accountId, hours, userName, entry } of history.sort((one, other) => other.hours - one.hours)) {
    const actor = { userName, address: '192.0.2.14' };
    await withinAccount(tx, accountId, (own) => recordAudit(own, actor, entry), ago(hours));
  }
}
