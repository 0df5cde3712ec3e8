import { adoptToken } from '@hearthline/shared-auth';
import { announceAddress } from './address';
import { withRedirect } from './login-address';

/** Adopts a token at an address of /login, whose query the steps that follow read. */
export async function enterAt(address: string, token: string): Promise<void> {
  history.replaceState(null, '', address);
  const adopted = adoptToken(token);
  announceAddress();
  await adopted;
}

/**
 * Where every way in ends: it adopts the token and goes on to the next required step, then to `redirectTo` if
 * that is a path of ours, or else to the start path.
 */
export function enter(token: string, redirectTo?: string | null): Promise<void> {
  return enterAt(withRedirect('/login', redirectTo), token);
}
