import {
  createScheduledReport,
  deleteScheduledReport,
  listScheduledReports,
  SCHEDULE_REPORTS,
  updateScheduledReport,
} from '@hearthline/shared-api';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { idempotencyKeyOf } from '../../../core/http/idempotency-key';
import { type Route, routeWithoutTransaction as route } from '../../../core/http/route';
import { listColleagues } from '../../identity';
import { addSchedule, changeSchedule, listSchedules, removeSchedule, type Scene } from './schedules';

export function scheduleRoutes({ database }: Context): Route[] {
  async function run<Result>(actor: Actor, work: (scene: Scene) => Promise<Result>) {
    const colleagues = await database.acrossAccounts((tx) => listColleagues(tx, actor.accountId));
    return database.asUser(actor, (tx) => work({ tx, actor, colleagues }));
  }
  return [
    route(listScheduledReports, SCHEDULE_REPORTS, ({ actor }) => run(actor, listSchedules)),
    route(createScheduledReport, SCHEDULE_REPORTS, ({ actor, body, request }) =>
      run(actor, (scene) => addSchedule(scene, body, idempotencyKeyOf(request))),
    ),
    route(updateScheduledReport, SCHEDULE_REPORTS, ({ actor, params, body }) =>
      run(actor, (scene) => changeSchedule(scene, params.id, body)),
    ),
    route(deleteScheduledReport, SCHEDULE_REPORTS, ({ actor, params }) =>
      run(actor, (scene) => removeSchedule(scene, params.id)),
    ),
  ];
}
