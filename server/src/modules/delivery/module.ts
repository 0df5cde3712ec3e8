import { listPausedChannels, resumeChannel } from '@hearthline/shared-api/delivery';
import { SECOND } from '../../core/clock';
import type { Context, Module, Worker } from '../../core/context';
import type { AccountTx } from '../../core/database/database';
import { route } from '../../core/http/route';
import { createLoop } from '../../core/loop';
import { createSweep } from '../../core/sweep';
import { createMailer } from '../../providers/smtp';
import { createCarrier } from '../../providers/twilio';
import { createBounceReader } from './outcomes/bounce-reader';
import { addStatusHook } from './outcomes/status-hook';
import { sweepChanges } from './outcomes/sweep-changes';
import { createDispatcher } from './sending/dispatcher';
import { batchStatusWrites } from './outcomes/batch-status-writes';
import { addMailHooks } from './sending/mail-hooks';
import { askAboutUnreported } from './outcomes/missing-callbacks';
import { listPauses, resume } from './queue/pauses';
import type { PlannedDelivery } from './planning/plan-deliveries';
import { reconcile } from './outcomes/reconcile';
import type { DeliveryPorts } from './sending/send-delivery';
import { PRIORITY } from './purposes';
import { type Send, storeDeliveries } from './queue/store-deliveries';

/** At a stop, a mail server gets this long to answer for the mails in hand. */
const MAILS_END_WITHIN = 15 * SECOND;

export interface Outbox {
  /** Stores the rows with the caller's transaction. They start to leave once it commits. */
  add(tx: AccountTx, send: Send, planned: PlannedDelivery[]): Promise<void>;
}

export function deliveryModule(context: Context, ports: DeliveryPorts): Module & { outbox: Outbox } {
  const providers = {
    ...ports,
    carrier: createCarrier(context.config.twilio),
    mailer: createMailer(context.config.smtp, context.config.settings.SMTP_CONNECTIONS),
  };
  const writeStatus = batchStatusWrites(context);
  // Texts first: they are heard soonest, and the embedded database serves one claim at a time.
  const dispatchers = (['SMS', 'Voice', 'Email'] as const).map((channel) =>
    createDispatcher(context, providers, writeStatus, channel),
  );
  const reconciler = createLoop(context.log, 5 * SECOND, () => reconcile(context, providers.carrier));
  const asker = createLoop(context.log, 5 * SECOND, async () =>
    (await askAboutUnreported(context, providers.carrier)) ? SECOND / 4 : undefined,
  );
  const { bounces } = context.config.smtp;
  const sweep = createSweep(context.log, () => sweepChanges(context.database));
  const loops = [...dispatchers, reconciler, asker, sweep];
  if (bounces) loops.push(createBounceReader(context, bounces.imapUrl));
  const wake = () => dispatchers.forEach((dispatcher) => dispatcher.wake());
  context.signals.on('emergency is queued', () => dispatchers.forEach((dispatcher) => dispatcher.hurry()));

  const worker: Worker = {
    start: () => loops.forEach((loop) => loop.start()),
    async stop() {
      const impatience = setTimeout(providers.mailer.close, MAILS_END_WITHIN);
      await Promise.all(loops.map((loop) => loop.stop()));
      clearTimeout(impatience);
      providers.mailer.close();
    },
  };

  return {
    plugin(app) {
      addStatusHook(app, context, writeStatus);
      addMailHooks(app, context);
    },
    routes: [
      route(
        listPausedChannels,
        { permission: ['Calendar:Read', 'Calendar Announcement:Create', 'Inbox:Create'] },
        ({ tx }) => listPauses(tx),
      ),
      route(resumeChannel, { role: 'Admin' }, async ({ tx, actor, body }) => {
        await resume(tx, body.Channel, actor);
        tx.afterCommit(wake);
      }),
    ],
    workers: [worker],
    outbox: {
      async add(tx, send, planned) {
        await storeDeliveries(tx, send, planned);
        if (send.policy.priority === PRIORITY.emergency)
          await context.signals.raise(tx, 'emergency is queued');
        else tx.afterCommit(wake);
      },
    },
  };
}
