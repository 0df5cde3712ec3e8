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
import { handOver, type Providers, recordHandover } from './send-delivery';
import type { Delivery } from '../tables';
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
  /** Until their answers are recorded. */
  const inHand = new Set<Promise<void>>();
  /** How many of those the provider has yet to answer. */
  let open = 0;
  let doubts = 0;
  let lastEndedAt = 0;
  let awaitsPace = false;
  let expectsSome = false;
  let isHurried = false;
  let mayHaveEmergency = false;

  /** A row that cannot be checked would stand first in line for ever, so after a failure each is checked alone. */
  async function claim(limit: number, onlyEmergencies: boolean): Promise<Claim> {
    const request = { channel, limit, onlyEmergencies, expectsSome };
    const work = () => database.acrossAccounts((tx) => claimDeliveries(tx, config, request));
    const givesWay = !isHurried;
    isHurried = false;
    try {
      return await (givesWay ? givingWay(work) : work());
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

  async function send(delivery: Delivery): Promise<void> {
    open += 1;
    const handover = await handOver(context, providers, delivery).catch((error: unknown) => {
      free();
      throw error;
    });
    doubts = handover.kind === 'in-doubt' ? doubts + 1 : 0;
    lastEndedAt = clock.now().getTime();
    // A refusal may pause the channel, so the next message waits until that is recorded.
    const isTaken = handover.kind === 'answered' && handover.report.status !== 'Failed';
    if (isTaken) free();
    await recordHandover(context, writeStatus, delivery, handover).finally(() => isTaken || free());
  }

  function free() {
    open -= 1;
    // More room is of no use while the pace is what holds the next one back.
    if (!awaitsPace) loop.wake();
  }

  const loop = createLoop(log, SECOND, async () => {
    awaitsPace = false;
    const isDown = doubts >= DOUBTS_FOR_OUTAGE;
    const usesReserve = mayHaveEmergency && !isDown && open >= capacity;
    const room = (isDown ? 1 : capacity) + (usesReserve ? reserve : 0) - open;
    // The clock may have been set back.
    const isProbeDue = Math.abs(clock.now().getTime() - lastEndedAt) >= PROBE_EVERY;
    if (room <= 0 || (isDown && !isProbeDue)) return undefined;
    if (usesReserve) mayHaveEmergency = false;
    const { deliveries, nextInMs } = await claim(room, usesReserve);
    if (usesReserve && nextInMs !== undefined) mayHaveEmergency = true;
    expectsSome = deliveries.length > 0;
    awaitsPace = nextInMs !== undefined && deliveries.length < room;
    for (const delivery of deliveries) {
      const sending = send(delivery)
        .catch((error: unknown) =>
          log.error({ err: error, delivery: delivery.id }, 'A send was not recorded'),
        )
        .finally(() => inHand.delete(sending));
      inHand.add(sending);
    }
    return nextInMs;
  });

  return {
    ...loop,
    hurry() {
      mayHaveEmergency = isHurried = true;
      loop.wake();
    },
    async stop() {
      await loop.stop();
      await Promise.all(inHand);
    },
  };
}
