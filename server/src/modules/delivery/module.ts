import { CHANNELS } from '@hearthline/shared-api';
import { SECOND } from '../../core/clock';
import type { Context, Module, Worker } from '../../core/context';
import type { AccountTx } from '../../core/database/database';
import { createLoop } from '../../core/loop';
import { createMailer } from '../../providers/smtp';
import { createCarrier } from '../../providers/twilio';
import { createDispatcher } from './dispatcher';
import type { PlannedDelivery } from './plan-deliveries';
import { reconcile } from './reconcile';
import { addStatusCallback } from './status-callback';
import { type Cause, storeDeliveries } from './store-deliveries';

export interface Outbox {
  /** Stores the rows with the caller's transaction. They start to leave once it commits. */
  add(tx: AccountTx, cause: Cause, planned: PlannedDelivery[]): Promise<void>;
}

export function deliveryModule(context: Context): Module & { outbox: Outbox } {
  const providers = {
    carrier: createCarrier(context.config.twilio),
    mailer: createMailer(context.config.smtp),
  };
  const dispatchers = CHANNELS.map((channel) => createDispatcher(context, providers, channel));
  const reconciler = createLoop(
    context.log,
    5 * SECOND,
    async () => void (await reconcile(context, providers.carrier)),
  );
  const loops = [...dispatchers, reconciler];

  const worker: Worker = {
    start: () => loops.forEach((loop) => loop.start()),
    async stop() {
      await Promise.all(loops.map((loop) => loop.stop()));
      providers.mailer.close();
    },
  };

  return {
    plugin: (app) => addStatusCallback(app, context),
    workers: [worker],
    outbox: {
      async add(tx, cause, planned) {
        await storeDeliveries(tx, cause, planned);
        tx.afterCommit(() => dispatchers.forEach((dispatcher) => dispatcher.wake()));
      },
    },
  };
}
