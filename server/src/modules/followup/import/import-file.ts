import { hasPermission } from '@hearthline/shared-api';
import type { DischargeImport, DischargeQuery, DischargeRow } from '@hearthline/shared-api/followup';
import type { ImportProgress } from '@hearthline/shared-api/people';
import type { Context } from '../../../core/context';
import { withPatientsVisible } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { giveWay } from '../../../core/paced';
import { dayOf } from '../../../core/wall-clock';
import { recordAudit } from '../../audit';
import { lockRoster, PersonIndex, recordDeath } from '../../people';
import { writeRefusedFile } from '../../tabular';
import { reportDeath } from '../patients/death';
import { obstacleToCalls } from '../patients/may-call';
import { readPatient } from '../patients/read-patient';
import { addPatient } from '../patients/save-patient';
import { describeProgram, readProgram } from '../program/read-program';
import { readKnownPeople } from './known-people';
import { planDischarges } from './plan-discharges';
import { readDischarges } from './read-discharges';

const ROSTER_UNSEEN =
  'Residents were not looked for, since that needs the permission Profiles:Read. A resident in this file gets a second profile, off the roster.';

/** Matches and saves in one transaction that holds the roster, so two imports of one file add each patient once. */
export async function importFile(
  { database, clock }: Context,
  actor: Actor,
  file: Buffer,
  query: DischargeQuery,
  onProgress?: (progress: ImportProgress) => void,
): Promise<DischargeImport> {
  const today = dayOf(clock.now(), actor.timeZone);
  const { table, rows, notes, ambiguousDate } = await readDischarges(file, query, today);
  const maySeeRoster = hasPermission(actor, 'Profiles:Read');

  const outcome = await database.asUser(actor, (tx) =>
    withPatientsVisible(tx, async () => {
      if (!query.dryRun) await lockRoster(tx);
      onProgress?.({ Step: 'Matching', Done: 0, Total: rows.length });
      const program = await readProgram(tx);
      const plan = await planDischarges(rows, {
        everyone: await PersonIndex.of(await readKnownPeople(tx, maySeeRoster)),
        facilities: Object.keys((await describeProgram(tx)).FacilityInfoToCallerIdMapping),
        matches: query.matches,
        obstacleTo: (profileId) => obstacleToCalls(tx, program, profileId),
        mayRecordDeath: ({ episodes }) =>
          hasPermission(actor, episodes.length > 0 ? 'Discharged Patients:Update' : 'Profiles:Update'),
      });
      const Rows = plan.map(({ row }) => row).sort((one, other) => one.Line - other.Line);
      const dead = new Set(plan.flatMap(({ died }) => died ?? []));
      const result = { ...countsOf(Rows), Deaths: dead.size, Rows };
      if (query.dryRun) return result;

      for (const [Done, { row, patient }] of plan.entries()) {
        if (!patient) continue;
        onProgress?.({ Step: 'Saving', Done, Total: plan.length });
        row.DischargePatientId = await addPatient(tx, actor, patient, 'Import');
        await giveWay();
      }
      for (const { key, episodes } of dead) {
        const id = episodes[0]?.id;
        if (id)
          await reportDeath(
            { tx, program, patient: await readPatient(tx, id), by: actor.displayName },
            actor,
          );
        else await recordDeath(tx, actor, key);
      }
      await recordAudit(tx, actor, {
        action: 'patient.imported',
        details: {
          created: result.Created,
          readmitted: result.Readmitted,
          unchanged: result.Unchanged,
          refused: result.Refused,
          deaths: result.Deaths,
          chosenChannel: query.communication,
        },
      });
      return result;
    }),
  );

  return {
    ...outcome,
    ...table.layout,
    Notes: maySeeRoster ? notes : [...notes, ROSTER_UNSEEN],
    AmbiguousDate: ambiguousDate,
    WithoutCommunication: rows.filter(({ lacksCommunication }) => lacksCommunication).length,
    RefusedFile: await writeRefusedFile(table, rows),
  };
}

function countsOf(rows: DischargeRow[]) {
  const counts = { Created: 0, Readmitted: 0, Unchanged: 0, Refused: 0 };
  for (const { Action } of rows) counts[Action] += 1;
  return counts;
}
