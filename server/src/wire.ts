import type { Context, Module } from './core/context';
import type { GuardPorts } from './core/http/guard';
import { recordForbidden } from './modules/audit';
import { authenticator, identityModule, type IdentityPorts } from './modules/identity';
import { createBuiltInGroups, peopleModule } from './modules/people';
import { releasesModule } from './modules/releases';

export const identityPorts: IdentityPorts = {
  onAccountCreated: createBuiltInGroups,
};

/** The one place where modules meet: where an earlier one must hear from a later one, its port is connected here. */
export function wire(context: Context): { modules: Module[]; guardPorts: GuardPorts } {
  return {
    modules: [identityModule(context), peopleModule(context), releasesModule(context)],
    guardPorts: {
      authenticate: authenticator(context),
      onForbidden: (request) => recordForbidden(context.database, request),
    },
  };
}
