import type { Context } from '../../core/context';
import type { Handover } from '../../providers/handover';
import type { Mailer } from '../../providers/smtp';
import { speak } from '../../providers/speech';
import type { Carrier } from '../../providers/twilio';
import { markUnknown, queueAgain, recordReport } from './record-outcome';
import { statusCallbackPath } from './status-callback';
import type { Delivery } from './tables';

export interface Providers {
  carrier: Carrier;
  mailer: Mailer;
}

function handOver(
  { config }: Context,
  { carrier, mailer }: Providers,
  delivery: Delivery,
): Promise<Handover> {
  const { id, channel, body, mail, language } = delivery;
  const parties = { to: delivery.destination, from: delivery.sender };
  if (mail) return mailer.send({ id, ...parties, ...mail, html: body });
  const callbackUrl = config.publicUrl + statusCallbackPath(id);
  return channel === 'SMS'
    ? carrier.sendText(parties, body, callbackUrl)
    : carrier.placeCall(parties, speak(body, language), callbackUrl);
}

/** Sends a claimed row and records the answer. No transaction is open while the provider is called. */
export async function sendDelivery(
  context: Context,
  providers: Providers,
  delivery: Delivery,
): Promise<void> {
  const handover = await handOver(context, providers, delivery);
  // The carrier can be asked later whether it has a message, so that doubt is left to reconciliation.
  if (handover.kind === 'in-doubt' && delivery.channel !== 'Email') return;
  await context.database.asAccount(delivery.account_id, (tx) => {
    if (handover.kind === 'answered') return recordReport(tx, delivery.id, handover.report);
    return (handover.kind === 'not-taken' ? queueAgain : markUnknown)(tx, delivery, handover.error);
  });
}
