import { MINUTE } from '../../core/clock';
import type { Context } from '../../core/context';
import type { Actor } from '../../core/http/actor';
import { countAttempt, tooManyAttempts } from '../../core/throttle';

/** For each user, in ten minutes. */
const ALLOWED = { test: 10, model: 60, studio: 20 };

/** These cost the operator money, or give a guesser more pins to hit. */
export async function limitUse(
  { database, clock }: Context,
  actor: Actor,
  what: keyof typeof ALLOWED,
): Promise<void> {
  const limit = {
    key: `${what} ${actor.accountId} ${actor.userName}`,
    allowed: ALLOWED[what],
    windowMs: 10 * MINUTE,
  };
  const until = await database.acrossAccounts((tx) => countAttempt(tx, limit));
  if (until) throw tooManyAttempts(until, clock.now());
}
