import type { Channel } from '@hearthline/shared-api';
import { SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import { createLoop, type Loop } from '../../core/loop';
import { SMTP_CONNECTIONS } from '../../providers/smtp';
import { TWILIO_CONNECTIONS } from '../../providers/twilio';
import { claimDeliveries } from './claim-deliveries';
import { type Providers, sendDelivery } from './send-delivery';

/** Claims and sends one channel's rows. It claims no more than it can send at once, so none waits in Sending. */
export function createDispatcher(context: Context, providers: Providers, channel: Channel): Loop {
  const { database, config, log } = context;
  const capacity = channel === 'Email' ? SMTP_CONNECTIONS : TWILIO_CONNECTIONS;
  const inHand = new Set<Promise<void>>();

  const loop = createLoop(log, SECOND, async () => {
    const room = capacity - inHand.size;
    if (room === 0) return undefined;
    const { deliveries, nextInMs } = await database.acrossAccounts((tx) =>
      claimDeliveries(tx, config, channel, room),
    );
    for (const delivery of deliveries) {
      const sending = sendDelivery(context, providers, delivery)
        .catch((error: unknown) =>
          log.error({ err: error, delivery: delivery.id }, 'A send was not recorded'),
        )
        .finally(() => {
          inHand.delete(sending);
          loop.wake();
        });
      inHand.add(sending);
    }
    return nextInMs;
  });

  return {
    ...loop,
    async stop() {
      await loop.stop();
      await Promise.all(inHand);
    },
  };
}
