import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import type { Context } from '../../core/context';
import { parseInput } from '../../core/http/parse-input';
import { reportOf } from '../../providers/twilio-reports';
import { signedByTwilio } from '../../providers/twilio-webhook';
import { noteKeyPressed, recordAnswer } from './answers';
import { answerKey, callPath, scriptOf } from './call-script';
import { withDelivery } from './sending/delivery-links';
import type { WriteStatus } from './outcomes/batch-status-writes';
import { recordReport } from './outcomes/record-outcome';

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
const Key = v.object({ Digits: v.optional(v.string(), '') });
const Prompt = v.object({ prompt: v.pipe(v.string(), v.digits(), v.transform(Number)) });

/** What the carrier asks of us, and tells us, about a text or a call that we sent. */
export function addCarrierHooks(app: FastifyInstance, context: Context, writeStatus: WriteStatus): void {
  const { config } = context;

  app.post(statusCallbackPath(':id'), signedByTwilio(config), async (request, reply) => {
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

  app.post(callPath(':id', 'script'), signedByTwilio(config), async (request, reply) => {
    const twiml = await withDelivery(context, parseInput(Params, request.params).id, async (_tx, delivery) =>
      scriptOf(config, delivery),
    );
    return reply.type('text/xml').send(twiml);
  });

  app.post(callPath(':id', 'key'), signedByTwilio(config), async (request, reply) => {
    const keypress = parseInput(Key, request.body).Digits;
    const { prompt } = parseInput(Prompt, request.query);
    const twiml = await withDelivery(context, parseInput(Params, request.params).id, async (tx, delivery) => {
      const { meaning, twiml } = answerKey(config, delivery, keypress, prompt);
      if (keypress) await noteKeyPressed(tx, delivery.id);
      if (meaning) await recordAnswer(tx, delivery.id, { Keypress: keypress, Response: meaning }, 'Keypress');
      return twiml;
    });
    return reply.type('text/xml').send(twiml);
  });
}
