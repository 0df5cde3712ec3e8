import { randomBytes } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import { badRequest, forbidden, Refusal } from '../../../core/http/refusal';
import { findMember, findVouchedMember } from '../members';
import { startSession } from '../session/sessions';
import { answerSignIn } from '../sign-in/answer-sign-in';
import { auditRefusal } from './audit-refusal';
import { leaveCookie, takeCookie } from './saml-cookies';
import { readAssertion, signInUrlOf } from './saml-protocol';
import { spend } from './spent-tokens';
import type { Tx } from '../tables';

const selectProviders = (tx: Tx) => tx.selectFrom('saml_provider').selectAll().where('is_enabled', '=', true);

const findProvider = (tx: Tx, accountId: number) =>
  selectProviders(tx).where('account_id', '=', accountId).executeTakeFirst();

export const samlPageUrl = ({ publicUrl }: Config, query: Record<string, string>) =>
  `${publicUrl}/auth-saml?${new URLSearchParams(query)}`;

/** Resolves with the address to which the browser goes next. */
export async function startSaml(
  context: Context,
  reply: FastifyReply,
  { Community, RedirectTo }: { Community: string; RedirectTo: string },
): Promise<string> {
  const { config, database } = context;
  const name = Community.toLowerCase().replace(/\s+/g, '-');
  const provider = await database.acrossAccounts((tx) =>
    selectProviders(tx).where('sign_in_name', '=', name).executeTakeFirst(),
  );
  if (!provider)
    throw badRequest('No community has single sign-on under that name. Ask your Admin for it.', 'Community');

  // The answer comes to the public address, so the cookie must be left there and not under another name of the portal.
  const { origin } = reply.request.headers;
  if (origin && origin !== new URL(config.publicUrl).origin)
    return samlPageUrl(config, { community: name, ...(RedirectTo && { redirectTo: RedirectTo }) });

  const requestId = `_${randomBytes(20).toString('hex')}`;
  leaveCookie(context, reply, 'saml_request', {
    requestId,
    accountId: provider.account_id,
    redirectTo: RedirectTo,
  });
  return signInUrlOf(config, provider, requestId);
}

/** Judges what the identity provider posted. Resolves with the address of the page that tells the result. */
export async function consumeAnswer(
  context: Context,
  reply: FastifyReply,
  accountId: number,
  response: string,
): Promise<string> {
  const { config, database } = context;
  const failure = (message: string) => samlPageUrl(config, { loggedIn: 'false', message });
  const provider = await database.acrossAccounts((tx) => findProvider(tx, accountId));
  if (!provider) return failure('Single sign-on is not switched on for this community.');

  let vouchedFor: string | undefined;
  try {
    const { requestId, email } = await readAssertion(context, provider, response);
    vouchedFor = email.slice(0, 320);
    const member = await database.acrossAccounts(async (tx) => {
      if (!(await spend(tx, `saml answer:${accountId}:${requestId}`)))
        throw forbidden("The identity provider's answer has been used already.");
      return findVouchedMember(tx, accountId, email);
    });
    if (!member)
      throw forbidden('You are not an active user of this community. Ask your Admin to invite you.');
    leaveCookie(context, reply, 'saml_answer', { requestId, accountId, userId: member.id });
    return samlPageUrl(config, { loggedIn: 'true', logoutUrl: provider.logout_url });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const entry = { action: 'saml.refused', subject: vouchedFor, details: { reason: error.message } };
    await auditRefusal(context, { accountId, address: reply.request.ip }, entry);
    return failure(error.message);
  }
}

export async function finishSaml(context: Context, reply: FastifyReply, logoutUrl: string) {
  const address = reply.request.ip;
  const asked = takeCookie(context, reply, 'saml_request');
  const answer = takeCookie(context, reply, 'saml_answer');
  const reason = 'This sign-in has expired, has been used, or was started in another browser.';
  if (!answer) throw forbidden(reason);

  const { requestId, accountId, userId } = answer;
  const finished =
    asked?.requestId === requestId &&
    asked.accountId === accountId &&
    (await context.database.acrossAccounts(async (tx) => {
      const provider = await findProvider(tx, accountId);
      const member = await findMember(tx, userId, accountId);
      if (!provider || !member || !(await spend(tx, `saml session:${requestId}`))) return undefined;
      return { provider, signedIn: await startSession(tx, member, 'saml', address) };
    }));
  if (!finished) {
    await auditRefusal(context, { accountId, address }, { action: 'saml.refused', details: { reason } });
    throw forbidden(reason);
  }
  return {
    ...(await answerSignIn(context, reply, finished.signedIn)),
    SessionId: finished.signedIn.session.id,
    LogoutUrl: logoutUrl === finished.provider.logout_url ? logoutUrl : '',
    RedirectTo: asked.redirectTo,
  };
}
