import { WRONG_PIN } from '@hearthline/shared-api/identity';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../../../core/context';
import { decrypt, encrypt } from '../../../core/derived-key';
import type { Actor } from '../../../core/http/actor';
import { badRequest, conflict, forbidden } from '../../../core/http/refusal';
import {
  auditMember,
  endSessionsOf,
  finishStep,
  lockSession,
  type SignedIn,
  updateSession,
} from '../session/sessions';
import { isGuessRight } from './attempts';
import { newTotpSecret, stepOfCode, totpUri } from './totp';
import type { Tx } from '../tables';

const PURPOSE = 'totp secret';
const ALREADY_SET_UP = 'This user has set MFA up already';

/** Each 30-second step counts once, and no earlier one after it, so a code that someone has seen cannot be used again. */
async function takeStep(tx: Tx, userId: number, step: number): Promise<boolean> {
  const taken = await tx
    .updateTable('staff_user')
    .set({ totp_last_step: step })
    .where('id', '=', userId)
    .where('totp_last_step', '<', step)
    .returning('id')
    .executeTakeFirst();
  return taken !== undefined;
}

export async function checkPin(context: Context, request: FastifyRequest, pin: string): Promise<SignedIn> {
  const { actor } = request;
  const { config, clock, database } = context;
  const { member, session } = await database.acrossAccounts((tx) => lockSession(tx, actor));
  if (session.pending[0] !== 'Mfa' || !member.totp_secret)
    throw badRequest('This session is not waiting for a code.');

  const step = stepOfCode(await decrypt(config, PURPOSE, member.totp_secret), pin, clock.now());
  const check = async () =>
    step !== undefined && database.acrossAccounts((tx) => takeStep(tx, member.id, step));
  if (!(await isGuessRight(context, request, 'code', member.user_name, check))) {
    await database.acrossAccounts((tx) => auditMember(tx, member, actor.address, { action: 'mfa.refused' }));
    throw badRequest(WRONG_PIN, 'pin');
  }
  return database.acrossAccounts(async (tx) =>
    finishStep(tx, await lockSession(tx, actor), 'Mfa', actor.address),
  );
}

async function lockForSetUp(tx: Tx, actor: Actor): Promise<SignedIn> {
  const signedIn = await lockSession(tx, actor);
  if (signedIn.member.totp_secret) throw conflict(ALREADY_SET_UP);
  if (actor.isBoundToAccount) throw forbidden('To set up MFA, log in with your Hearthline password.');
  return signedIn;
}

/** The session keeps its secret, so that a reload does not spoil a code that has been scanned. */
export async function offerSecret({ config }: Context, tx: Tx, actor: Actor) {
  const { session } = await lockForSetUp(tx, actor);
  const secret = session.pending_totp_secret
    ? await decrypt(config, PURPOSE, session.pending_totp_secret)
    : newTotpSecret();
  const pending_totp_secret = await encrypt(config, PURPOSE, secret);
  await tx.updateTable('session').set({ pending_totp_secret }).where('id', '=', session.id).execute();
  return { Key: secret, Uri: totpUri(secret, actor.userName) };
}

export async function setUpMfa(
  context: Context,
  request: FastifyRequest,
  { key, code1, code2 }: { key?: string | null; code1: string; code2: string },
): Promise<SignedIn> {
  const { actor } = request;
  const { config, clock, database } = context;
  const { pending_totp_secret: encrypted } = (await database.acrossAccounts((tx) => lockForSetUp(tx, actor)))
    .session;
  const secret = encrypted && (await decrypt(config, PURPOSE, encrypted));
  if (!secret || (key && key !== secret))
    throw badRequest('This is not the key that was offered. Reload the page and scan it again.');

  const [first, second] = [stepOfCode(secret, code1, clock.now(), 2), stepOfCode(secret, code2, clock.now())];
  const check = async () => first !== undefined && second === first + 1;
  if (!(await isGuessRight(context, request, 'code', actor.userName, check))) throw badRequest(WRONG_PIN);

  return database.acrossAccounts(async (tx) => {
    const signedIn = await lockSession(tx, actor);
    await tx
      .updateTable('staff_user')
      .set({ totp_secret: encrypted, totp_last_step: second })
      .where('id', '=', actor.userId)
      .where('totp_secret', 'is', null)
      .returning('id')
      .executeTakeFirstOrThrow(() => conflict(ALREADY_SET_UP));
    await updateSession(tx, signedIn, { pending_totp_secret: null });
    // The other sessions were opened with the password alone.
    await endSessionsOf(tx, actor.userId, actor.sessionId);
    await auditMember(tx, signedIn.member, actor.address, { action: 'mfa.created' });
    return finishStep(tx, signedIn, 'MfaSetup', actor.address);
  });
}
