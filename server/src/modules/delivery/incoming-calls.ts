import { type LinePurpose, phoneKey } from '@hearthline/shared-api';
import type { FastifyInstance } from 'fastify';
import twilio from 'twilio';
import * as v from 'valibot';
import type { Context } from '../../core/context';
import type { Tx } from '../../core/database/database';
import { parseInput } from '../../core/http/parse-input';
import { notFound } from '../../core/http/refusal';
import { signedByTwilio } from '../../providers/twilio-webhook';

const PATH = '/hooks/twilio/voice';

export interface IncomingCall {
  accountId: number;
  sid: string;
  from: string;
  /** Empty at first, then whatever was given to `stepUrl`. */
  step: string;
  fields: unknown;
  stepUrl(step: string): string;
  /** What the caller hears next is added to this. */
  response: InstanceType<typeof twilio.twiml.VoiceResponse>;
}

export type CallStep = (tx: Tx, call: IncomingCall) => Promise<void>;

/** Who answers each kind of line, by its purpose. */
export type LinePorts = Record<LinePurpose, CallStep>;

const Party = v.pipe(v.string(), v.maxLength(64), v.transform(phoneKey));
const Call = v.object({ CallSid: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)), From: Party, To: Party });
const Step = v.object({ step: v.optional(v.string(), '') });

/** Routes a call by the number that was dialled. */
export function addIncomingCalls(
  app: FastifyInstance,
  { config, database }: Context,
  ports: LinePorts,
): void {
  app.post(PATH, signedByTwilio(config), async ({ body: fields, query }, reply) => {
    const { CallSid: sid, From: from, To } = parseInput(Call, fields);
    const { step } = parseInput(Step, query);
    const response = new twilio.twiml.VoiceResponse();
    const stepUrl = (next: string) => `${config.publicUrl}${PATH}?step=${next}`;
    await database.acrossAccounts(async (tx) => {
      const line = await tx.selectFrom('phone_line').selectAll().where('number', '=', To).executeTakeFirst();
      if (!line) throw notFound(`An account with the number ${To}`);
      await ports[line.purpose](tx, {
        accountId: line.account_id,
        sid,
        from,
        step,
        fields,
        stepUrl,
        response,
      });
    });
    return reply.type('text/xml').send(response.toString());
  });
}
