import { phoneKey } from '@hearthline/shared-api';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import { withinAccount } from '../../../core/database/database';
import { parseInput } from '../../../core/http/parse-input';
import { notFound } from '../../../core/http/refusal';
import { RETRY_WEBHOOK } from '../../../providers/twilio';
import { signedByTwilio } from '../../../providers/twilio-webhook';
import { type Delivery, noteKeyPressed, withDelivery } from '../../delivery';
import { claims, dialogues, lines } from '../dialogues';
import { twimlOf } from '../twiml';
import { hearMessageCall, messageScript } from './message-script';
import type { CallEvent } from './verbs';

const INCOMING_PATH = '/hooks/twilio/voice';
const callPath = (id: string) => `/hooks/twilio/call/${id}/script`;
/** A call that began before an upgrade goes on at these, and may name its step `prompt`. */
const EARLIER_PATHS = ['/hooks/twilio/call/:id/key', '/hooks/twilio/followup/:id'];

const text = v.optional(v.string(), '');
const Party = v.pipe(v.string(), v.maxLength(64), v.transform(phoneKey));
const Call = v.object({ CallSid: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)), From: Party, To: Party });
const Params = v.object({ id: v.pipe(v.string(), v.uuid('The address names no call')) });
const Query = v.object({ step: text, prompt: text });
const Fields = v.object({ Digits: text, AnsweredBy: text, DialCallStatus: text, RecordingUrl: text });

function eventOf({ query, body }: FastifyRequest): CallEvent {
  const { step, prompt } = parseInput(Query, query);
  const { Digits, AnsweredBy, DialCallStatus, RecordingUrl } = parseInput(Fields, body);
  return {
    step: step || prompt,
    keys: Digits,
    isMachine: AnsweredBy.startsWith('machine'),
    wasConnected: ['completed', 'answered'].includes(DialCallStatus),
    recordingUrl: RecordingUrl,
  };
}

/** What the carrier is given with the order for a call. A dialogue's first words depend on who picks up. */
export function callScriptOf(config: Config, sent: Delivery) {
  const path = callPath(sent.id);
  return {
    url: config.publicUrl + path + RETRY_WEBHOOK,
    twiml: sent.call ? twimlOf(config, sent.account_id, path, messageScript(sent)) : undefined,
  };
}

/** Each step of a call: one of ours goes to its purpose's dialogue, and one to us to the line that was dialed. */
export function addCallHooks(app: FastifyInstance, context: Context): void {
  const { config, database } = context;

  for (const path of [callPath(':id'), ...EARLIER_PATHS])
    app.post(path, signedByTwilio(config), async (request, reply) => {
      const [{ id }, event] = [parseInput(Params, request.params), eventOf(request)];
      const twiml = await withDelivery(context, id, async (tx, sent) => {
        const hearCall = dialogues.get(sent.purpose)?.hearCall ?? hearMessageCall;
        const verbs = await hearCall(tx, sent, event);
        if (event.keys) await noteKeyPressed(tx, id);
        return twimlOf(config, tx.accountId, callPath(id), verbs);
      });
      return reply.type('text/xml').send(twiml);
    });

  app.post(INCOMING_PATH, signedByTwilio(config), async (request, reply) => {
    const [{ CallSid: sid, From: from, To }, event] = [parseInput(Call, request.body), eventOf(request)];
    const twiml = await database.acrossAccounts(async (tx) => {
      const dialed = await tx
        .selectFrom('published.phone_line')
        .selectAll()
        .where('number', '=', To)
        .executeTakeFirstOrThrow(() => notFound(`An account with the number ${To}`));
      const { account_id: accountId, purpose: line } = dialed;
      const [claim, answer] = [claims.get(line), lines.get(line)];
      if (!answer) throw new Error(`No module has registered the line ${line}`);
      const call = { ...event, accountId, line, sid, from };
      const claimed = claim && (await withinAccount(tx, accountId, (own) => claim(own, call)));
      return twimlOf(config, accountId, INCOMING_PATH, claimed ?? (await answer(tx, call)));
    });
    return reply.type('text/xml').send(twiml);
  });
}
