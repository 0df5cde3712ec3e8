import type { FastifyReply } from 'fastify';
import { after, MINUTE } from '../../../core/clock';
import { embedOriginsOf } from '../../../core/config';
import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden, Refusal } from '../../../core/http/refusal';
import { hashOfSecret, randomSecret } from '../../../core/random-secret';
import { findMember } from '../members';
import { signAccessToken } from './access-token';
import { giveRefreshToken } from './refresh-token';
import { auditMember, selectLiveSessions } from './sessions';

/** What may travel in an address or a message in the access token's place. */
export async function issueToken(
  { config }: Context,
  tx: AccountTx,
  actor: Actor,
  origin: string | null,
): Promise<string> {
  if (origin !== null && !embedOriginsOf(config.settings).includes(origin))
    throw forbidden(`${origin} may not show Hearthline's pages. It is not among the portal's EMBED_ORIGINS.`);
  const token = randomSecret();
  await tx.deleteFrom('exchange_token').where('expires_at', '<=', tx.now).execute();
  await tx
    .insertInto('exchange_token')
    .values({
      hash: hashOfSecret(token),
      session_id: actor.sessionId,
      origin,
      expires_at: after(tx.now, MINUTE),
    })
    .execute();
  return token;
}

/** The access token belongs to the same session, so one logout ends both. Any try uses the token up. */
export async function redeemToken(context: Context, token: string, reply: FastifyReply): Promise<string> {
  const {
    headers: { origin },
    ip: address,
  } = reply.request;
  const redeemed = await context.database.acrossAccounts(async (tx) => {
    const issued = await tx
      .deleteFrom('exchange_token')
      .where('hash', '=', hashOfSecret(token))
      .returningAll()
      .executeTakeFirst();
    if (!issued || issued.expires_at <= tx.now || (issued.origin && issued.origin !== origin))
      return undefined;
    const session = await selectLiveSessions(tx).where('id', '=', issued.session_id).executeTakeFirst();
    const member = session && (await findMember(tx, session.user_id, issued.account_id));
    if (member) await auditMember(tx, member, address, { action: 'session.handed-over' });
    return member && { member, session };
  });
  if (!redeemed)
    throw new Refusal(401, 'This sign-in token has expired, has been used, or is for another site.');
  // Another site only borrows the session. The portal's own page must be able to keep it going.
  if (origin === new URL(context.config.publicUrl).origin) giveRefreshToken(context, reply, redeemed.session);
  return signAccessToken(context, redeemed.member, redeemed.session);
}
