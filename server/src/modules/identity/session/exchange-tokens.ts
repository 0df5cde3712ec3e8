import type { FastifyReply } from 'fastify';
import { after, MINUTE } from '../../../core/clock';
import { embedOriginsOf } from '../../../core/config';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { conflict, forbidden, Refusal } from '../../../core/http/refusal';
import { hashOfSecret, randomSecret } from '../../../core/random-secret';
import { recordAudit } from '../../audit';
import { readAccount } from '../accounts';
import { signAccessToken } from './access-token';
import { giveRefreshToken } from './refresh-token';
import { auditMember, findSignedIn } from './sessions';
import type { AccountTx } from '../tables';

/** What may travel in an address or a message in the access token's place. */
export async function issueToken({ config }: Context, tx: AccountTx, actor: Actor, origin: string | null) {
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
  const { headers, ip } = reply.request;
  const { origin } = headers;
  const redeemed = await context.database.acrossAccounts(async (tx) => {
    const issued = await tx
      .deleteFrom('exchange_token')
      .where('hash', '=', hashOfSecret(token))
      .returningAll()
      .executeTakeFirst();
    if (!issued || issued.expires_at <= tx.now || (issued.origin && issued.origin !== origin))
      return undefined;
    const signedIn = await findSignedIn(tx, issued.session_id, { accountId: issued.account_id });
    if (signedIn) await auditMember(tx, signedIn.member, ip, { action: 'session.handed-over' });
    return signedIn;
  });
  if (!redeemed)
    throw new Refusal(401, 'This sign-in token has expired, has been used, or is for another site.');
  // Another site only borrows the session. The portal's own page must be able to keep it going.
  if (origin === new URL(context.config.publicUrl).origin) giveRefreshToken(context, reply, redeemed.session);
  return signAccessToken(context, redeemed.member, redeemed.session);
}

/** The parameters are named for an access and a refresh token, but each holds a single-use token in its place. */
export async function iconRedirectUrl(context: Context, tx: AccountTx, actor: Actor): Promise<string> {
  const target = (await readAccount(tx)).icon_redirect_url;
  if (!context.config.settings.ICON_REDIRECT_URLS.includes(target))
    throw conflict("This account's icon-redirect target is not among the portal's ICON_REDIRECT_URLS.");
  const url = new URL(target);
  for (const name of ['jwt', 'refresh_token'])
    url.searchParams.set(name, await issueToken(context, tx, actor, null));
  await recordAudit(tx, actor, { action: 'session.redirected', details: { target } });
  return url.href;
}
