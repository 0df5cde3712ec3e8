import type { Context, Module } from '../../core/context';
import type { Translator } from '../content';
import { registerLine } from '../conversations';
import type { Outbox } from '../delivery';
import { answerOnDemand } from './on-demand/line';
import { messageSettingsRoutes } from './message-settings';
import { resendRoutes } from './resend/routes';
import { eventRoutes } from './routes';
import { createScheduler } from './scheduler';
import { sql } from 'kysely';
import { nameIn, registerAuditNames } from '../audit';

const eventName = nameIn(sql`event`, sql`name`);
registerAuditNames(
  { actions: /^event\.missed$/, shownAs: 'name', nameOf: eventName },
  { actions: /^event\.resent$/, idIn: 'firstEvent', shownAs: 'name', nameOf: eventName },
);

export function schedulingModule(context: Context, outbox: Outbox, translator: Translator): Module {
  registerLine('account', answerOnDemand(context.config));
  const scheduler = createScheduler(context, outbox, translator);
  return {
    jobs: [scheduler.job],
    workers: scheduler.workers,
    routes: [
      ...eventRoutes(context, scheduler.wake),
      ...resendRoutes(context, outbox, scheduler.wake),
      ...messageSettingsRoutes,
    ],
  };
}
