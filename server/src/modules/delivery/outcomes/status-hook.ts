import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import type { Context } from '../../../core/context';
import { parseInput } from '../../../core/http/parse-input';
import { reportOf } from '../../../providers/twilio-reports';
import { signedByTwilio } from '../../../providers/twilio-webhook';
import { withDelivery } from '../sending/delivery-links';
import type { WriteStatus } from './batch-status-writes';
import { recordReport } from './record-outcome';

/** The row's id is in the address, since a callback can come before the answer that names the message. */
export const statusCallbackPath = (id: string) => `/hooks/twilio/status/${id}`;

const text = v.optional(v.string());
const Params = v.object({ id: v.pipe(v.string(), v.uuid('The address names no delivery')) });
const Callback = v.object({
  MessageSid: text,
  MessageStatus: text,
  CallSid: text,
  CallStatus: text,
  ErrorCode: text,
  AnsweredBy: text,
  CallDuration: text,
});

/** What the carrier tells us about a text or a call that we sent. */
export function addStatusHook(app: FastifyInstance, context: Context, writeStatus: WriteStatus): void {
  app.post(statusCallbackPath(':id'), signedByTwilio(context.config), async (request, reply) => {
    const fields = parseInput(Callback, request.body);
    const report = reportOf({
      sid: fields.MessageSid ?? fields.CallSid,
      status: fields.MessageStatus ?? fields.CallStatus ?? '',
      errorCode: fields.ErrorCode,
      answeredBy: fields.AnsweredBy,
      duration: fields.CallDuration,
    });
    const { id } = parseInput(Params, request.params);
    if (!(await writeStatus(id, report)))
      await withDelivery(context, id, (tx, delivery) => recordReport(tx, delivery, report));
    return reply.code(204).send();
  });
}
