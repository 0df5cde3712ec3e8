import type { FastifyReply } from 'fastify';
import type { Context } from '../../../core/context';
import { isBoundToAccount } from '../members';
import { giveRefreshToken } from '../session/refresh-token';
import { resultOf, type SignedIn } from '../session/sessions';
import { rememberSource } from './attempts';

/** Answers a step of signing in, once its transaction has committed: with the token, and the browser's cookies. */
export async function answerSignIn(context: Context, reply: FastifyReply, signedIn: SignedIn) {
  const { member, session } = signedIn;
  giveRefreshToken(context, reply, session);
  if (session.pending.length === 0 && !isBoundToAccount(session)) {
    await context.database.acrossAccounts((tx) => rememberSource(context, tx, reply, member.user_name));
  }
  return resultOf(context, signedIn);
}
