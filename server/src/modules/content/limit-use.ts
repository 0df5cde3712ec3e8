import { MINUTE } from '../../core/clock';
import type { Context } from '../../core/context';
import type { Actor } from '../../core/http/actor';
import { countAttempt, tooManyAttempts } from '../../core/throttle';

/** For each user, in ten minutes. */
const ALLOWED = { test: 10, model: 60, studio: 20 };

/** Tests and the language model cost the operator money, and each studio session is one more PIN to guess. */
export async function limitUse({ database, clock }: Context, actor: Actor, what: keyof typeof ALLOWED) {
  const key = `${what} ${actor.accountId} ${actor.userName}`;
  const limit = { key, allowed: ALLOWED[what], windowMs: 10 * MINUTE };
  const until = await database.acrossAccounts((tx) => countAttempt(tx, limit));
  if (until) throw tooManyAttempts(until, clock.now());
}
