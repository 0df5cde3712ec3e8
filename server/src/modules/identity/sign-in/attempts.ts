import { createHash, randomUUID } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, HOUR, MINUTE } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { signed, verified } from '../../../core/derived-key';
import { cookieName } from '../../../core/http/cookie-name';
import {
  countAttempt,
  forgetAttempts,
  forgiveAttempt,
  type Limit,
  tooManyAttempts,
} from '../../../core/throttle';
import { authCookieOptions } from '../session/refresh-token';
import type { Tx } from '../tables';

/** Attempts that are allowed from one source for one name, for one name in all, and from one address in all. */
const LIMITS = {
  password: { source: 8, name: 40, address: 60, windowMs: 15 * MINUTE },
  code: { source: 5, name: 15, address: 60, windowMs: 15 * MINUTE },
  'reset mail': { source: 3, name: 10, address: 30, windowMs: HOUR },
  'link mail': { source: 3, name: 10, address: 30, windowMs: HOUR },
  'partner password': { source: 8, name: 40, address: 60, windowMs: 15 * MINUTE },
};
type Kind = keyof typeof LIMITS;

const DEVICE = 'known device';
/** A shared computer at a nurses' station knows this many users. */
const USERS_PER_DEVICE = 25;

/** What was typed as a name may be a password, so it is kept only as a hash. */
const hashOfName = (userName: string) =>
  createHash('sha256').update(userName.toLowerCase()).digest('base64url').slice(0, 16);

function readDevice({ config }: Context, request: FastifyRequest) {
  const [id, ...names] =
    verified(config, DEVICE, request.cookies[cookieName(request, 'device')])?.split('.') ?? [];
  return { id: id ?? randomUUID(), names };
}

/** Marks this browser and this address as ones from which the user has finished signing in. */
export async function rememberSource(context: Context, tx: Tx, reply: FastifyReply, userName: string) {
  const { request } = reply;
  const name = hashOfName(userName);
  const { id, names } = readDevice(context, request);
  const known = [...new Set([name, ...names])].slice(0, USERS_PER_DEVICE);
  const cookie = signed(context.config, DEVICE, [id, ...known].join('.'));
  const options = { ...authCookieOptions(context, '/api'), maxAge: (365 * DAY) / 1000 };
  void reply.setCookie(cookieName(request, 'device'), cookie, options);
  await tx
    .insertInto('familiar_address')
    .values({ name, address: request.ip })
    .onConflict((clash) => clash.columns(['name', 'address']).doUpdateSet({ seen_at: tx.now }))
    .execute();
}

interface Attempt {
  /** A wide limit has been passed. Only a right answer from a familiar source may then be told from a refusal. */
  blockedUntil?: Date;
  isAllowed: boolean;
  forgive(): Promise<void>;
}

/**
 * Counts an attempt, the same way for a name that exists and one that does not. A browser that the user has signed
 * in from has a count of its own, so nobody else can use it up, even from the same building. The wide limits stop
 * guessing across many names or addresses, and spare sources that the user has signed in from.
 */
export async function beginAttempt(
  context: Context,
  request: FastifyRequest,
  kind: Kind,
  userName: string,
): Promise<Attempt> {
  const { database, clock } = context;
  const { windowMs, ...most } = LIMITS[kind];
  const name = hashOfName(userName);
  const device = readDevice(context, request);
  const isKnownDevice = device.names.includes(name);
  const limit = (key: string, allowed: number): Limit => ({ key: `${kind}:${key}`, allowed, windowMs });
  const own = limit(`${name} from ${isKnownDevice ? device.id : request.ip}`, most.source);
  const wide = isKnownDevice ? [] : [limit(name, most.name), limit(request.ip, most.address)];

  const { ownUntil, blockedUntil, isFamiliar } = await database.acrossAccounts(async (tx) => {
    const ownUntil = await countAttempt(tx, own);
    let blockedUntil: Date | undefined;
    // What its own limit has stopped does not count further, so one source alone never reaches a name's limit.
    for (const one of ownUntil ? [] : wide) blockedUntil = (await countAttempt(tx, one)) ?? blockedUntil;
    const familiar = await tx
      .selectFrom('familiar_address')
      .select('name')
      .where('name', '=', name)
      .where('address', '=', request.ip)
      .executeTakeFirst();
    return { ownUntil, blockedUntil, isFamiliar: familiar !== undefined };
  });
  if (ownUntil) throw tooManyAttempts(ownUntil, clock.now());

  return {
    blockedUntil,
    isAllowed: !blockedUntil || isFamiliar,
    forgive: () =>
      database.acrossAccounts(async (tx) => {
        await forgetAttempts(tx, own.key);
        for (const one of wide) await forgiveAttempt(tx, one);
      }),
  };
}

/** Runs a check of a secret under the limits. Resolves with whether it was right. */
export async function isGuessRight(
  context: Context,
  request: FastifyRequest,
  kind: Kind,
  userName: string,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const attempt = await beginAttempt(context, request, kind, userName);
  // It is checked even when it cannot count, so that the time taken does not tell whose address is familiar.
  if ((await check()) && attempt.isAllowed) {
    await attempt.forgive();
    return true;
  }
  if (attempt.blockedUntil) throw tooManyAttempts(attempt.blockedUntil, context.clock.now());
  return false;
}
