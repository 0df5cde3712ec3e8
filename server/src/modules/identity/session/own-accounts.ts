import { whatIsMissing } from '@hearthline/shared-api';
import type { OwnAccount } from '@hearthline/shared-api/identity';
import { type Tx, withinAccount } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { notFound } from '../../../core/http/refusal';
import type { IdentityPorts } from '../accounts';
import { countsFromOtherAccounts, heldBy, type Member, needsMfaSetup, selectMembershipsOf } from '../members';
import { acceptInvitation, auditMember, lockSession, type SignedIn, updateSession } from './sessions';

const READ_INBOX = { permission: 'Inbox:Read', feature: 'sms-inbox' } as const;

const owesMfa = (member: Member, actor: Actor) => needsMfaSetup(member) && !actor.isBoundToAccount;

async function membershipsOf(tx: Tx, actor: Actor): Promise<Member[]> {
  const all = await selectMembershipsOf(tx, actor.userId).execute();
  return all.filter(({ account_id }) => !actor.isBoundToAccount || account_id === actor.accountId);
}

export async function listAccountsOf(tx: Tx, ports: IdentityPorts, actor: Actor): Promise<OwnAccount[]> {
  const accounts: OwnAccount[] = [];
  for (const member of await membershipsOf(tx, actor)) {
    const rights = heldBy(member, actor);
    const isOpen = member.account_id === actor.accountId || countsFromOtherAccounts(member);
    const readsInbox = isOpen && !whatIsMissing(READ_INBOX, rights, member.features);
    accounts.push({
      Id: member.account_id,
      Name: member.account_name,
      UnreadConversationCount: readsInbox
        ? await withinAccount(tx, { ...rights, accountId: member.account_id }, ports.countUnreadConversations)
        : 0,
      CustomerType: member.organization_id ? 'Enterprise' : 'Standalone',
      NeedsMfaSetup: owesMfa(member, actor),
    });
  }
  return accounts.sort((a, b) => a.Name.localeCompare(b.Name));
}

export async function switchAccount(tx: Tx, actor: Actor, accountId: number): Promise<SignedIn> {
  const { session } = await lockSession(tx, actor);
  const member = (await membershipsOf(tx, actor)).find(({ account_id }) => account_id === accountId);
  if (!member) throw notFound(`Account ${accountId}`);

  const change = { account_id: accountId, pending: owesMfa(member, actor) ? ['MfaSetup' as const] : [] };
  await acceptInvitation(tx, member, session);
  await auditMember(tx, member, actor.address, { action: 'session.switchedIn' });
  return updateSession(tx, { member, session }, change);
}
