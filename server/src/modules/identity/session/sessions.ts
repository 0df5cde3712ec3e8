import {
  IDLE_COUNTDOWN_SECONDS,
  IDLE_SLACK_SECONDS,
  IDLE_WARNING_SECONDS,
  type RequiredAction,
  type SignInResult,
} from '@hearthline/shared-api/identity';
import { after, DAY, SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { Refusal } from '../../../core/http/refusal';
import type { AuditEntry } from '../../audit';
import { auditIn } from '../accounts';
import { findMember, isBoundToAccount, type Member, needsMfaSetup } from '../members';
import type { Tx, Session, Way } from '../tables';
import { signAccessToken } from './access-token';

export const IDLE_LIMIT = (IDLE_WARNING_SECONDS + IDLE_COUNTDOWN_SECONDS + IDLE_SLACK_SECONDS) * SECOND;
/** However active its user, a session ends after this long. It outlasts a double shift. */
const LIFETIME = DAY;
/** Activity is written no more often than this. */
const ACTIVITY_STEP = 10 * SECOND;

export interface SignedIn {
  member: Member;
  session: Session;
}

export const sessionExpired = () => new Refusal(401, 'Your session has expired. Please log in again.');

export function auditMember(tx: Tx, member: Member, address: string, entry: AuditEntry): Promise<void> {
  const actor = { userId: member.id, userName: member.user_name, address };
  return auditIn(tx, member.account_id, actor, entry);
}

function stepsFor(member: Member, way: Way): RequiredAction[] {
  const steps: RequiredAction[] = member.totp_secret ? ['Mfa'] : [];
  // Whoever an account's identity provider or partner vouches for must not get to choose the user's own credentials.
  if (isBoundToAccount({ way })) return steps;
  if (way === 'reset' || member.must_change_password) steps.push('ChangePassword');
  if (needsMfaSetup(member)) steps.push('MfaSetup');
  return steps;
}

/** Entering an account accepts its invitation. Its own identity provider cannot do that for another account's user. */
export async function acceptInvitation(tx: Tx, member: Member, session: Pick<Session, 'way'>): Promise<void> {
  if (!member.is_invited) return;
  const own = await tx.selectFrom('membership').select('id').where('user_id', '=', member.id).execute();
  if (isBoundToAccount(session) && own.length > 1) return;
  await tx
    .updateTable('membership')
    .set({ invited_as: null })
    .where('user_id', '=', member.id)
    .where('account_id', '=', member.account_id)
    .execute();
}

async function recordSignIn(tx: Tx, { member, session }: SignedIn, address: string): Promise<void> {
  await tx.updateTable('staff_user').set({ last_sign_in_at: tx.now }).where('id', '=', member.id).execute();
  await acceptInvitation(tx, member, session);
  await auditMember(tx, member, address, { action: 'session.started', details: { way: session.way } });
}

/** Every way in ends here, with the steps that its user still owes. */
export async function startSession(
  tx: Tx,
  member: Member,
  way: Way,
  address: string,
  resetKeyHash?: string,
): Promise<SignedIn> {
  const session = await tx
    .insertInto('session')
    .values({
      user_id: member.id,
      account_id: member.account_id,
      way,
      pending: stepsFor(member, way),
      reset_key_hash: resetKeyHash,
      expires_at: after(tx.now, LIFETIME),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (session.pending.length === 0) await recordSignIn(tx, { member, session }, address);
  return { member, session };
}

export async function updateSession(tx: Tx, { member, session }: SignedIn, change: Partial<Session>) {
  await tx.updateTable('session').set(change).where('id', '=', session.id).execute();
  return { member, session: { ...session, ...change } };
}

export async function finishStep(tx: Tx, signedIn: SignedIn, step: RequiredAction, address: string) {
  const { pending } = signedIn.session;
  if (!pending.includes(step)) return signedIn;
  const next = await updateSession(tx, signedIn, { pending: pending.filter((other) => other !== step) });
  if (next.session.pending.length === 0) await recordSignIn(tx, signedIn, address);
  return next;
}

/** A session that has not expired, with its user in `accountId`, or else in the session's own account. */
export async function findSignedIn(
  tx: Tx,
  id: string,
  options: { accountId?: number; locks?: boolean },
): Promise<SignedIn | undefined> {
  const session = await tx
    .selectFrom('session')
    .selectAll()
    .where('id', '=', id)
    .where('expires_at', '>', tx.now)
    .where('last_active_at', '>', after(tx.now, -IDLE_LIMIT))
    .$if(Boolean(options.locks), (query) => query.forUpdate())
    .executeTakeFirst();
  const member = session && (await findMember(tx, session.user_id, options.accountId ?? session.account_id));
  if (!member) return undefined;
  // MFA may have been required since the session began.
  const owesSetup = session.pending.length === 0 && !isBoundToAccount(session) && needsMfaSetup(member);
  return { member, session: owesSetup ? { ...session, pending: ['MfaSetup' as const] } : session };
}

/** The actor's session and user, locked, so that two steps of one session take turns. */
export async function lockSession(tx: Tx, { sessionId, accountId }: Actor): Promise<SignedIn> {
  const signedIn = await findSignedIn(tx, sessionId, { accountId, locks: true });
  if (!signedIn) throw sessionExpired();
  return signedIn;
}

export async function noteActivity(tx: Tx, session: Session, idleSeconds: number): Promise<void> {
  const at = after(tx.now, -idleSeconds * SECOND);
  if (!(at > after(session.last_active_at, ACTIVITY_STEP))) return;
  await tx
    .updateTable('session')
    .set({ last_active_at: at })
    .where('id', '=', session.id)
    .where('last_active_at', '<', at)
    .execute();
}

export async function endSession(tx: Tx, id: string, address: string, action = 'session.ended') {
  const session = await tx.deleteFrom('session').where('id', '=', id).returningAll().executeTakeFirst();
  const member = session && (await findMember(tx, session.user_id, session.account_id));
  if (member) await auditMember(tx, member, address, { action });
}

export async function endSessionsOf(tx: Tx, userId: number, exceptSessionId?: string): Promise<void> {
  const all = tx.deleteFrom('session').where('user_id', '=', userId);
  await (exceptSessionId ? all.where('id', '!=', exceptSessionId) : all).execute();
}

export async function resultOf(context: Context, { member, session }: SignedIn): Promise<SignInResult> {
  return { Success: true, Token: await signAccessToken(context, member, session) };
}
