import * as api from '@hearthline/shared-api/reports';
import { SCHEDULE_REPORTS } from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { type Route, routeWithoutTransaction as route } from '../../../core/http/route';
import { listColleagues } from '../../identity';
import { addSchedule, changeSchedule, listSchedules, removeSchedule, type Scene } from './schedules';

export function scheduleRoutes({ database }: Context): Route[] {
  async function run<Result>(actor: Actor, work: (scene: Scene) => Promise<Result>) {
    const colleagues = await database.acrossAccounts((tx) => listColleagues(tx, actor.accountId));
    return database.asUser(actor, (tx) => work({ tx, actor, colleagues }));
  }
  return [
    route(api.listScheduledReports, SCHEDULE_REPORTS, ({ actor }) => run(actor, listSchedules)),
    route(api.createScheduledReport, SCHEDULE_REPORTS, ({ actor, body, once }) =>
      run(actor, (scene) => once(scene.tx, () => addSchedule(scene, body))),
    ),
    route(api.updateScheduledReport, SCHEDULE_REPORTS, ({ actor, params, body }) =>
      run(actor, (scene) => changeSchedule(scene, params.id, body)),
    ),
    route(api.deleteScheduledReport, SCHEDULE_REPORTS, ({ actor, params }) =>
      run(actor, (scene) => removeSchedule(scene, params.id)),
    ),
  ];
}
