import { PassThrough, type Readable } from 'node:stream';
import type { ImportEvent, ImportProgress } from '@hearthline/shared-api/people';
import type { FastifyReply } from 'fastify';
import { Refusal } from '../../core/http/refusal';
import { batchesOf, giveWay } from '../../core/paced';

/** Progress travels in the import's own answer, so it needs no row in the database and no second request. */
export function streamImport<Result extends { Rows: unknown[] }>(
  reply: FastifyReply,
  run: (onProgress: (progress: ImportProgress) => void) => Promise<Result>,
): Readable {
  void reply.type('application/x-ndjson; charset=utf-8').header('X-Accel-Buffering', 'no');
  const answer = new PassThrough();
  const send = (event: ImportEvent<Result>) => answer.writable && answer.write(`${JSON.stringify(event)}\n`);

  async function report() {
    try {
      const { Rows, ...Result } = await run((Progress) => send({ Progress }));
      for (const batch of batchesOf(Rows, 100)) {
        send({ Rows: batch });
        await giveWay();
      }
      send({ Result });
    } catch (error) {
      if (!(error instanceof Refusal)) reply.log.error({ err: error }, 'An import failed');
      send({
        Refusal:
          error instanceof Refusal ? error.body : { Message: 'The import failed on the server. Try again.' },
      });
    }
    answer.end();
  }
  void report();
  return answer;
}
