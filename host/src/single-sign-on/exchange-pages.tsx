import { redeemExchangeToken } from '@hearthline/shared-api/identity';
import { callApi } from '@hearthline/shared-auth';
import { goTo } from '../sign-in/address';
import { enter } from '../sign-in/enter';
import { useLazy } from '../sign-in/lazy-page';
import { withRedirect } from '../sign-in/login-address';
import { sameOriginPath } from '../sign-in/same-origin-path';
import { arrivedWith, hasStatus, turnAway } from './arrival';
import { Passing } from './cards';

/** Enters with the first of these parameters that holds a good single-use token. */
async function enterByToken(names: string[], redirectTo?: string): Promise<void> {
  const tokens = names.flatMap((name) => arrivedWith(name) ?? []);
  if (tokens.length === 0) return goTo(withRedirect('/login', redirectTo));
  for (const Token of tokens) {
    const redeemed = await callApi(redeemExchangeToken, { body: { Token } }).catch((error: unknown) => {
      if (!hasStatus(error, 400, 401)) throw error;
    });
    // With no page named, icon-redirect would send the user straight back to where they came from.
    if (redeemed) return enter(redeemed.Access_Token, redirectTo ?? '/');
  }
  turnAway(redirectTo);
}

const enterDirectly = () => enterByToken(['token', 'jwt']);
const enterFromIcon = () => enterByToken(['jwt', 'refresh_token'], sameOriginPath(arrivedWith('redirectTo')));

export function DirectSignInPage() {
  return <Passing heading="Logging in" work={useLazy(enterDirectly)} />;
}

export function IconRedirectPage() {
  return <Passing heading="Redirecting to Icon..." work={useLazy(enterFromIcon)} />;
}
