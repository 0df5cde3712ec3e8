import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { conflict } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { readAccount } from '../accounts';
import { issueToken } from '../session/exchange-tokens';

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
