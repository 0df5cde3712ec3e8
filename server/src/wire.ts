import type { Context, Module } from './core/context';
import type { GuardPorts } from './core/http/guard';
import { auditModule, recordForbidden, registerGates } from './modules/audit';
import { contentModule, imagesModule, templatesFor } from './modules/content';
import { answerLinks, callScriptOf, conversationsModule } from './modules/conversations';
import { deliveryModule } from './modules/delivery';
import { documentsModule } from './modules/documents';
import { followUpModule, keepCallsOnWallClock, startProgram } from './modules/followup';
import { authenticator, identityModule, type IdentityPorts, withApiKeys } from './modules/identity';
import { countUnread, inboxModule } from './modules/inbox';
import { createBuiltInGroups, peopleModule } from './modules/people';
import { releasesModule } from './modules/releases';
import { keepSchedulesOnWallClock, reportsModule } from './modules/reports';
import { keepWallClock, schedulingModule, unsentEventsFor, unsentEventsMerging } from './modules/scheduling';

export const identityPorts: IdentityPorts = {
  async onAccountCreated(tx) {
    await createBuiltInGroups(tx);
    await startProgram(tx);
  },
  async onTimeZoneChanged(tx, from, to) {
    await keepWallClock(tx, from, to);
    await keepCallsOnWallClock(tx);
    await keepSchedulesOnWallClock(tx, from, to);
  },
  unsentEventsMerging,
  countUnreadConversations: countUnread,
};

/** The one place where modules meet: where an earlier one must hear from a later one, its port is connected here. */
export function wire(context: Context): { modules: Module[]; guardPorts: GuardPorts } {
  const authenticate = withApiKeys(context.database, authenticator(context));
  const delivery = deliveryModule(context, { callScriptOf, answerLinks });
  const content = contentModule(context, delivery.outbox);
  const modules = [
    auditModule(context),
    identityModule(context, identityPorts),
    releasesModule(context),
    documentsModule(),
    peopleModule(context, { unsentEventsFor, templatesFor }),
    delivery,
    conversationsModule(context, delivery.outbox),
    content,
    imagesModule(context),
    inboxModule(context, delivery.outbox, authenticate),
    schedulingModule(context, delivery.outbox, content.translator),
    followUpModule(context, delivery.outbox),
    reportsModule(context),
  ];
  registerGates(modules.flatMap(({ routes = [] }) => routes));
  return {
    modules,
    guardPorts: {
      authenticate,
      onForbidden: (request, feature) => recordForbidden(context.database, request, feature),
    },
  };
}
