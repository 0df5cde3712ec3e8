import { DEFAULT_USER_TYPE_LABELS, type Feature, type Speaker } from '@hearthline/shared-api';
import { withinAccount } from '../../core/database/database';
import { type AuditActor, type AuditEntry, recordAudit } from '../audit';
import type { AccountTx, Tx } from './tables';

export interface IdentityPorts {
  /** Lets later modules give a new account what it starts with. */
  onAccountCreated(tx: AccountTx): Promise<void>;
  /** Lets what is scheduled keep its wall-clock time. It may refuse the change. */
  onTimeZoneChanged(tx: AccountTx, from: string, to: string): Promise<void>;
  /** The names of the events still to be sent whose words have this merge field. */
  unsentEventsMerging(tx: AccountTx, field: string): Promise<string[]>;
  countUnreadConversations(tx: AccountTx): Promise<number>;
}

export interface NewAccount {
  name: string;
  timeZone: string;
  organizationId?: number;
  features?: Feature[];
  /** Ten digits. */
  phoneNumber?: string;
  senderEmail?: string;
  /** True unless it is given. */
  hasQuietHours?: boolean;
}

export async function createOrganization(tx: Tx, name: string): Promise<number> {
  return (await tx.insertInto('organization').values({ name }).returning('id').executeTakeFirstOrThrow()).id;
}

export async function createAccount(tx: Tx, ports: IdentityPorts, account: NewAccount): Promise<number> {
  const { id } = await tx
    .insertInto('account')
    .values({
      organization_id: account.organizationId,
      name: account.name,
      community_name: account.name,
      time_zone: account.timeZone,
      features: account.features ?? ['quick-broadcast', 'sms-inbox'],
      sender_display_name: account.name,
      sender_email: account.senderEmail,
      reply_to_email: account.senderEmail,
      ...(account.hasQuietHours !== false && { quiet_begin: '21:00', quiet_end: '08:00' }),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (account.phoneNumber)
    await tx.insertInto('phone_line').values({ number: account.phoneNumber, account_id: id }).execute();
  await withinAccount(tx, id, ports.onAccountCreated);
  return id;
}

/** The transaction's own account. `phone_number` is null until it has a line. */
export function readAccount(tx: AccountTx) {
  return tx
    .selectFrom('account')
    .leftJoin('phone_line', (join) =>
      join.onRef('account_id', '=', 'account.id').on('purpose', '=', 'account'),
    )
    .selectAll('account')
    .select('phone_line.number as phone_number')
    .executeTakeFirstOrThrow();
}
export type Account = Awaited<ReturnType<typeof readAccount>>;

/** The community's own words for the three types of profile. */
export const typeLabelsOf = ({ type_labels }: Account) => ({ ...DEFAULT_USER_TYPE_LABELS, ...type_labels });

export const speakerOf = ({ community_name, name, short_name }: Account): Speaker => ({
  name: community_name || name,
  shortName: short_name,
});

/** Records an entry in one account's audit log, from a transaction across accounts. */
export const auditIn = (tx: Tx, accountId: number, actor: AuditActor, entry: AuditEntry) =>
  withinAccount(tx, accountId, (own) => recordAudit(own, actor, entry));

export const listAccountIds = async (tx: Tx) =>
  (await tx.selectFrom('account').select('id').execute()).map(({ id }) => id);

/** Answers false if they are no longer at this version. */
export async function storeMessageSettings(
  tx: AccountTx,
  values: Record<'quiet_begin' | 'quiet_end' | 'on_demand_greeting', string>,
  version: number,
): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('account')
    .set({ ...values, message_settings_version: version + 1 })
    .where('id', '=', tx.accountId)
    .where('message_settings_version', '=', version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
