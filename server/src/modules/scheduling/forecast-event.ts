import type { Forecast, NewEvent } from '@hearthline/shared-api/events';
import { SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import { inBackground } from '../../core/database/give-way';
import type { Actor } from '../../core/http/actor';
import { translates } from '../content';
import { readLoad, startForecast } from '../delivery';
import type { Sendable } from './details';
import { openPlan, type Plan, type PlannedBatch, tryPlan } from './plan-event';
import { prepareMessage } from './prepare-event';
import { timingOf } from './series/timing';
import type { AccountTx } from './tables';

/** Counts a plan that would start at `startsAt`, in short transactions, and shows each batch to `onBatch`. */
export async function forecastPlan(
  { database, config, clock }: Context,
  actor: Actor,
  { plan, sendable, startsAt }: { plan: Plan; sendable: Sendable; startsAt: Date },
  onBatch: (batch: PlannedBatch) => void,
) {
  const asUser = <Result>(work: (tx: AccountTx) => Promise<Result>) =>
    inBackground(() => database.asUser(actor, work));
  const forecast = startForecast(sendable.source_language);
  for await (const batch of tryPlan(plan, startsAt, asUser)) {
    forecast.add(batch.planned);
    onBatch(batch);
  }
  // Of the other accounts, only the time that they add is shown.
  const load = await inBackground(() => database.acrossAccounts(readLoad));
  const startsInSeconds = (startsAt.getTime() - clock.now().getTime()) / SECOND;
  return asUser((tx) =>
    forecast.finish(tx, {
      policy: plan.policy,
      load,
      startsInSeconds,
      settings: config.settings,
      reader: actor,
    }),
  );
}

export async function forecastEvent(context: Context, actor: Actor, event: NewEvent): Promise<Forecast> {
  const { database, config } = context;
  const { account, derived, ...asked } = await database.asUser(actor, async (tx) => {
    const prepared = await prepareMessage(tx, event);
    // Quiet hours may begin in the minute that Send Now waits.
    const sendNowDelayMs = config.settings.SEND_NOW_DELAY_SECONDS * SECOND;
    const { dueAt } = timingOf(event, { now: tx.now, zone: prepared.account.time_zone }, { sendNowDelayMs });
    return { ...prepared, startsAt: dueAt, plan: await openPlan(tx, prepared.sendable, dueAt) };
  });
  let listeners = 0;
  return {
    ...(await forecastPlan(context, actor, asked, ({ onDemand }) => (listeners += onDemand.length))),
    OnDemand: event.IsEmergency ? 0 : listeners,
    Derived: derived,
    Translates: translates(config, account.features),
  };
}
