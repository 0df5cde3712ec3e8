import { isApiError } from '@hearthline/shared-auth';

/** The server's copy, when it refused a save because someone else saved first. */
export function currentCopyIn<Copy>(error: unknown): Copy | undefined {
  return isApiError(error) && error.status === 409 ? (error.body.Current as Copy | undefined) : undefined;
}

export const STALE_SAVE =
  'Nothing was saved, since someone else made a change first. Theirs is now shown with yours: check, and save again.';
