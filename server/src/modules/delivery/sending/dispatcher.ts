import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Channel } from '@hearthline/shared-api/events';
import { attemptEach } from '../../../core/attempt';
import { SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { givingWay } from '../../../core/database/give-way';
import { createLoop, type Loop } from '../../../core/loop';
import type { Handover } from '../../../providers/handover';
import { EMERGENCY_CONNECTIONS, TWILIO_CONNECTIONS } from '../../../providers/twilio';
import { checkAgain } from '../queue/check-again';
import { type Claim, claimDeliveries, UncheckedRows } from '../queue/claim-deliveries';
import type { WriteStatus } from '../outcomes/batch-status-writes';
import { createConnections } from './connections';
import { handOver, NOT_TRIED, type Providers, recordHandover } from './send-delivery';
import type { Delivery } from '../tables';
import { workOn } from '../queue/set-aside';

/** After this many sends in a row end in doubt, the provider is taken to be down, and gets one at a time. */
const DOUBTS_FOR_OUTAGE = 5;
const PROBE_EVERY = 5 * SECOND;

export interface Dispatcher extends Loop {
  /** Wakes it for an emergency, which need not wait for a connection that other messages hold. */
  hurry(): void;
}

/** Claims and sends one channel's rows. It claims no more than it can send at once or in a moment. */
export function createDispatcher(
  context: Context,
  providers: Providers,
  writeStatus: WriteStatus,
  channel: Channel,
): Dispatcher {
  const { database, config, clock, log } = context;
  const capacity = channel === 'Email' ? config.settings.SMTP_CONNECTIONS : TWILIO_CONNECTIONS;
  const reserve = channel === 'Email' ? 0 : EMERGENCY_CONNECTIONS;
  const inHand = new Set<Promise<unknown>>();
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

  /** Keeps a stop waiting for the work. */
  function keep<Result>(delivery: Delivery, work: Promise<Result>): Promise<Result | undefined> {
    const kept = work
      .catch(
        (error: unknown) => void log.error({ err: error, delivery: delivery.id }, 'A send was not recorded'),
      )
      .finally(() => inHand.delete(kept));
    inHand.add(kept);
    return kept;
  }

  const record = (delivery: Delivery, handover: Handover) =>
    keep(
      delivery,
      givingWay(() => recordHandover(context, writeStatus, delivery, handover)),
    );

  async function send(delivery: Delivery): Promise<boolean> {
    const handover = await handOver(context, providers, delivery);
    doubts = handover.kind === 'in-doubt' ? doubts + 1 : 0;
    lastEndedAt = clock.now().getTime();
    const recording = record(delivery, handover);
    const isTaken = handover.kind === 'answered' && handover.report.status !== 'Failed';
    // A refusal may pause the channel, so the connection's next message waits until that is recorded.
    if (!isTaken) await recording;
    return handover.kind === 'answered' && handover.report.fault !== 'unknown';
  }

  const connections = createConnections(
    // After a crash the carrier can be asked what it has, but a mail in Sending would be Unknown.
    { capacity, claimsAhead: channel !== 'Email' },
    {
      send: async (delivery) => (await keep(delivery, send(delivery))) ?? false,
      putBack: (delivery) => void record(delivery, NOT_TRIED),
      // More room is of no use while the pace is what holds the next one back.
      onFree: () => awaitsPace || loop.wake(),
    },
  );

  const loop: Loop = createLoop(log, SECOND, async () => {
    awaitsPace = false;
    const isDown = doubts >= DOUBTS_FOR_OUTAGE;
    const open = connections.open();
    const usesReserve = mayHaveEmergency && !isDown && open >= capacity && open < capacity + reserve;
    const room = isDown ? 1 - open : usesReserve ? capacity + reserve - open : connections.room();
    // The clock may have been set back.
    const isProbeDue = Math.abs(clock.now().getTime() - lastEndedAt) >= PROBE_EVERY;
    if (room <= 0 || (isDown && !isProbeDue)) return undefined;
    if (usesReserve) mayHaveEmergency = false;
    const { deliveries, nextInMs } = await claim(room, usesReserve);
    if (usesReserve && nextInMs !== undefined) mayHaveEmergency = true;
    expectsSome = deliveries.length > 0;
    awaitsPace = nextInMs !== undefined && deliveries.length < room;
    for (const delivery of deliveries) connections.add(delivery, usesReserve);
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
      // Each that ends may start one that waited for its connection.
      while (inHand.size > 0 || connections.open() > 0) await Promise.all([...inHand, nextTurn()]);
    },
  };
}
