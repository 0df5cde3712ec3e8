import { adoptToken } from '@hearthline/shared-auth';
import { announceAddress } from './address';
import { withRedirect } from './login-address';

/**
 * Where every way in ends: it adopts the token and goes on to the next required step, then to `redirectTo` if
 * that is a path of ours, or else to the start path.
 */
export async function enter(token: string, redirectTo?: string | null): Promise<void> {
  history.replaceState(null, '', withRedirect('/login', redirectTo));
  const adopted = adoptToken(token);
  announceAddress();
  await adopted;
}
