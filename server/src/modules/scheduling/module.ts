import type { Context, Module } from '../../core/context';
import type { Translator } from '../content';
import type { Outbox } from '../delivery';
import { messageSettingsRoutes } from './message-settings';
import { addRecordingRoute } from './on-demand/line';
import { eventRoutes } from './routes';
import { createScheduler } from './scheduler';

export function schedulingModule(context: Context, outbox: Outbox, translator: Translator): Module {
  const scheduler = createScheduler(context, outbox, translator);
  return {
    plugin: (app) => addRecordingRoute(app, context),
    jobs: [scheduler.job],
    workers: [scheduler.loop],
    routes: [...eventRoutes(context.config.settings, scheduler.loop.wake), ...messageSettingsRoutes],
  };
}
