import { CONFIGURE_FOLLOW_UP, getProgram, saveProgram, SEE_PATIENTS } from '@hearthline/shared-api/followup';
import type { Context, Module } from '../../core/context';
import { route, routeWithoutTransaction } from '../../core/http/route';
import type { Outbox } from '../delivery';
import { callRoutes } from './calls/routes';
import { listenToPatients } from './engine/listen';
import { createCaller } from './engine/worker';
import { importRoutes } from './import/routes';
import { patientRoutes } from './patients/routes';
import { describeProgram } from './program/read-program';
import { saveSettings } from './program/save-program';
import { questionRoutes } from './questions/routes';
import { sql } from 'kysely';
import { nameIn, registerAuditNames } from '../audit';
import { auditedName } from '../people';

const nameOf = nameIn(
  sql`patient`,
  sql`coalesce(${auditedName(sql`patient.profile_id`)}, first_name || ' ' || last_name)`,
);
registerAuditNames(
  { actions: /^patient\./, shownAs: 'patient', nameOf },
  { actions: /^surveyCall\./, idIn: 'patient', shownAs: 'patient', nameOf },
);

export function followUpModule(context: Context, outbox: Outbox): Module {
  listenToPatients(outbox);
  return {
    workers: [createCaller(context, outbox)],
    routes: [
      route(getProgram, SEE_PATIENTS, ({ tx }) => describeProgram(tx)),
      routeWithoutTransaction(saveProgram, CONFIGURE_FOLLOW_UP, ({ actor, body }) =>
        saveSettings(context.database, actor, body),
      ),
      ...patientRoutes,
      ...importRoutes(context),
      ...callRoutes,
      ...questionRoutes,
    ],
  };
}
