import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { DAY } from '../clock';
import type { Config } from '../config';
import { doNothing } from '../database/clauses';
import type { Tx } from '../database/database';
import { decrypt, derivedKey, encrypt } from '../derived-key';
import { idempotencyKeyOf } from './idempotency-key';
import { conflict } from './refusal';

const PURPOSE = 'answered request';
const KEPT_MS = 7 * DAY;

/** Does `work`, unless this user has made the same POST under the same Idempotency-Key: that one's answer stands. */
export type Once = <Answer>(tx: Tx, work: () => Promise<Answer>) => Promise<Answer>;

export function answerOnce(config: Config, request: FastifyRequest): Once {
  const digest = (data: string | Buffer) =>
    createHmac('sha256', derivedKey(config, `${PURPOSE} digest`))
      .update(data)
      .digest('base64url');

  return async (tx, work) => {
    const given = request.method === 'POST' && idempotencyKeyOf(request);
    if (!given) return work();
    const { actor, url, body } = request;
    const row = { account_id: actor.accountId, key: digest(`${actor.userId} ${given}`) };
    const fingerprint = digest(url) + digest(Buffer.isBuffer(body) ? body : JSON.stringify(body ?? null));

    await tx
      .deleteFrom('answered_request')
      .where('account_id', '=', row.account_id)
      .where('at', '<', new Date(tx.now.getTime() - KEPT_MS))
      .execute();
    // A twin that is still at work holds this row, so the insert waits for its outcome.
    const isFirst = await tx
      .insertInto('answered_request')
      .values({ ...row, fingerprint })
      .onConflict(doNothing)
      .returning('key')
      .executeTakeFirst();

    if (isFirst) {
      const answer = await work();
      await tx
        .updateTable('answered_request')
        .set({ answer: await encrypt(config, PURPOSE, JSON.stringify({ answer })) })
        .where((eb) => eb.and(row))
        .execute();
      return answer;
    }

    const earlier = await tx
      .selectFrom('answered_request')
      .selectAll()
      .where((eb) => eb.and(row))
      .executeTakeFirstOrThrow();
    if (earlier.fingerprint !== fingerprint)
      throw conflict('An earlier version of this was already saved. Close this form, and edit that one.');
    return JSON.parse(await decrypt(config, PURPOSE, earlier.answer ?? '')).answer;
  };
}
