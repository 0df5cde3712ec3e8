import { attempt } from '../../../core/attempt';
import { after, SECOND } from '../../../core/clock';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import type { Handover } from '../../../providers/handover';
import type { Carrier } from '../../../providers/twilio';
import { readAccount } from '../../identity';
import { markUnknown, queueAgain } from './attempts';
import { statusCallbackPath } from '../outcomes/status-hook';
import { type MailPorts, prepareMail } from './prepare-mail';
import type { WriteStatus } from '../outcomes/batch-status-writes';
import { callSooner } from '../queue/call-rounds';
import { holdSender, pauseChannel, resume } from '../queue/pauses';
import { recordReport } from '../outcomes/record-outcome';
import { workOn } from '../queue/set-aside';
import type { Delivery } from '../tables';

/** A process that stalled for longer after its claim may find that another has taken the row over. */
const SEND_WITHIN = 25 * SECOND;

export const NOT_TRIED: Handover = { kind: 'not-taken', error: '' };

/** How a message lets its person answer. */
export interface DeliveryPorts {
  callScriptOf(config: Config, delivery: Delivery): { url: string; twiml?: string };
  answerLinks(config: Config, delivery: Delivery): string;
}

export interface Providers extends DeliveryPorts, MailPorts {
  carrier: Carrier;
}

type Send = () => Promise<Handover>;

async function prepare(context: Context, providers: Providers, delivery: Delivery): Promise<Send> {
  const { carrier, callScriptOf } = providers;
  const { config } = context;
  const { id, channel, body, mail } = delivery;
  if (mail) return prepareMail(context, providers, delivery, mail);
  const parties = { to: delivery.destination, from: delivery.sender };
  const callbackUrl = config.publicUrl + statusCallbackPath(id);
  if (channel === 'SMS') return () => carrier.sendText(parties, body, callbackUrl);
  const script = callScriptOf(config, delivery);
  return () => carrier.placeCall(parties, script, callbackUrl);
}

/**
 * Sends a claimed row, with no transaction open. Whatever fails before the provider is called, an outage of the database
 * included, has certainly sent nothing.
 */
export async function handOver(
  context: Context,
  providers: Providers,
  delivery: Delivery,
): Promise<Handover> {
  if (after(delivery.claimed_at ?? delivery.created_at, SEND_WITHIN) < context.clock.now()) return NOT_TRIED;
  let send: Send | undefined;
  const work = workOn(delivery, 'Failed', async () => (send = await prepare(context, providers, delivery)));
  await attempt(context, work).catch((error: unknown) =>
    context.log.warn(error, 'A message could not be prepared'),
  );
  return send ? send() : { kind: 'not-taken', error: 'It could not be prepared.' };
}

/** A facility's calls show a number of its own, whose refusal must not stop the community's. */
const hasOwnCallerId = async (tx: AccountTx, { channel, sender }: Delivery) =>
  channel === 'Voice' && sender !== (await readAccount(tx)).phone_number;

async function recordAlone(tx: AccountTx, delivery: Delivery, handover: Handover): Promise<void> {
  if (handover.kind === 'in-doubt') return markUnknown(tx, delivery, handover.error);
  if (handover.kind === 'not-taken') {
    const { error } = handover;
    const fault = handover.fault && (await hasOwnCallerId(tx, delivery)) ? 'sender' : handover.fault;
    if (fault === 'account') await pauseChannel(tx, delivery.channel, error, { retries: true });
    if (fault === 'sender') await holdSender(tx, delivery, error);
    await queueAgain(tx, delivery, error, fault);
    // After the text's own row, in the order in which a cancel locks them. Without a fault it goes in a moment.
    return fault && callSooner(tx, delivery);
  }
  if (handover.report.status !== 'Failed')
    await resume(tx, delivery.channel, undefined, delivery.claimed_at ?? tx.now);
  return recordReport(tx, delivery, handover.report);
}

export async function recordHandover(
  { database }: Context,
  writeStatus: WriteStatus,
  delivery: Delivery,
  handover: Handover,
): Promise<void> {
  if (handover.kind === 'answered' && (await writeStatus(delivery.id, handover.report))) return;
  // The carrier can be asked later whether it has a message, so that doubt is left to reconciliation.
  if (handover.kind !== 'in-doubt' || delivery.channel === 'Email')
    await database.asAccount(delivery.account_id, (tx) => recordAlone(tx, delivery, handover));
}
