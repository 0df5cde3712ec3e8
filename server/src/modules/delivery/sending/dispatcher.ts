import type { Channel } from '@hearthline/shared-api';
import { attemptEach } from '../../../core/attempt';
import { SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { givingWay } from '../../../core/database/give-way';
import { createLoop, type Loop } from '../../../core/loop';
import { EMERGENCY_CONNECTIONS, TWILIO_CONNECTIONS } from '../../../providers/twilio';
import { checkAgain } from '../queue/check-again';
import { type Claim, claimDeliveries, UncheckedRows } from '../queue/claim-deliveries';
import type { WriteStatus } from '../outcomes/batch-status-writes';
import { type Providers, sendDelivery } from './send-delivery';
import { workOn } from '../queue/set-aside';

/** After this many sends in a row end in doubt, the provider is taken to be down, and gets one at a time. */
const DOUBTS_FOR_OUTAGE = 5;
const PROBE_EVERY = 5 * SECOND;

export interface Dispatcher extends Loop {
  /** Wakes it for an emergency, which need not wait for a connection that other messages hold. */
  hurry(): void;
}

/** Claims and sends one channel's rows. It claims no more than it can send at once, so none waits in Sending. */
export function createDispatcher(
  context: Context,
  providers: Providers,
  writeStatus: WriteStatus,
  channel: Channel,
): Dispatcher {
  const { database, config, clock, log } = context;
  const capacity = channel === 'Email' ? config.settings.SMTP_CONNECTIONS : TWILIO_CONNECTIONS;
  const reserve = channel === 'Email' ? 0 : EMERGENCY_CONNECTIONS;
  const inHand = new Set<Promise<void>>();
  let doubts = 0;
  let lastEndedAt = 0;
  let awaitsPace = false;
  let mayHaveEmergency = false;

  /** A row that cannot be checked would stand first in line for ever, so after a failure each is checked alone. */
  async function claim(room: number, onlyEmergencies: boolean): Promise<Claim> {
    try {
      return await givingWay(() =>
        database.acrossAccounts((tx) => claimDeliveries(tx, config, channel, room, onlyEmergencies)),
      );
    } catch (error) {
      if (!(error instanceof UncheckedRows)) throw error;
      const checks = error.deliveries.map((delivery) =>
        workOn(delivery, 'Failed', () =>
          database.asAccount(delivery.account_id, (tx) => checkAgain(tx, [delivery])),
        ),
      );
      if ((await attemptEach(context, checks)) === checks.length) throw error.cause;
      return { deliveries: [], nextInMs: 0 };
    }
  }

  const loop = createLoop(log, SECOND, async () => {
    awaitsPace = false;
    const isDown = doubts >= DOUBTS_FOR_OUTAGE;
    const usesReserve = mayHaveEmergency && !isDown && inHand.size >= capacity;
    const room = (isDown ? 1 : capacity) + (usesReserve ? reserve : 0) - inHand.size;
    // The clock may have been set back.
    const isProbeDue = Math.abs(clock.now().getTime() - lastEndedAt) >= PROBE_EVERY;
    if (room <= 0 || (isDown && !isProbeDue)) return undefined;
    if (usesReserve) mayHaveEmergency = false;
    const { deliveries, nextInMs } = await claim(room, usesReserve);
    if (usesReserve && nextInMs !== undefined) mayHaveEmergency = true;
    awaitsPace = nextInMs !== undefined && deliveries.length < room;
    for (const delivery of deliveries) {
      const sending = sendDelivery(context, providers, writeStatus, delivery)
        .then((outcome) => {
          doubts = outcome === 'in-doubt' ? doubts + 1 : 0;
          lastEndedAt = clock.now().getTime();
        })
        .catch((error: unknown) =>
          log.error({ err: error, delivery: delivery.id }, 'A send was not recorded'),
        )
        .finally(() => {
          inHand.delete(sending);
          // More room is of no use while the pace is what holds the next one back.
          if (!awaitsPace) loop.wake();
        });
      inHand.add(sending);
    }
    return nextInMs;
  });

  return {
    ...loop,
    hurry() {
      mayHaveEmergency = true;
      loop.wake();
    },
    async stop() {
      await loop.stop();
      await Promise.all(inHand);
    },
  };
}
