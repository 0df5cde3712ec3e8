import {
  type DischargeImport,
  type DischargeQuery,
  type DischargeRow,
  hasPermission,
  type ImportProgress,
} from '@hearthline/shared-api';
import type { Context } from '../../../core/context';
import { withPatientsVisible } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { giveWay } from '../../../core/paced';
import { dayOf } from '../../../core/wall-clock';
import { recordAudit } from '../../audit';
import { lockRoster, PersonIndex } from '../../people';
import { writeRefusedFile } from '../../tabular';
import { addPatient } from '../patients/save-patient';
import { describeProgram } from '../program/read-program';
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
  const { table, rows, notes, ambiguousDate } = await readDischarges(
    file,
    query,
    dayOf(clock.now(), actor.timeZone),
  );
  const maySeeRoster = hasPermission(actor, 'Profiles:Read');

  const outcome = await database.asUser(actor, (tx) =>
    withPatientsVisible(tx, async () => {
      if (!query.dryRun) await lockRoster(tx);
      onProgress?.({ Step: 'Matching', Done: 0, Total: rows.length });
      const plan = await planDischarges(rows, {
        everyone: await PersonIndex.of(await readKnownPeople(tx, maySeeRoster)),
        facilities: Object.keys((await describeProgram(tx)).FacilityInfoToCallerIdMapping),
        matches: query.matches,
      });
      const Rows = plan.map(({ row }) => row).sort((one, other) => one.Line - other.Line);
      if (query.dryRun) return { ...countsOf(Rows), Rows };

      for (const [Done, { row, patient }] of plan.entries()) {
        if (!patient) continue;
        onProgress?.({ Step: 'Saving', Done, Total: plan.length });
        row.DischargePatientId = await addPatient(tx, actor, patient, 'Import');
        await giveWay();
      }
      const {
        Created: created,
        Readmitted: readmitted,
        Unchanged: unchanged,
        Refused: refused,
      } = countsOf(Rows);
      await recordAudit(tx, actor, {
        action: 'patient.imported',
        details: { created, readmitted, unchanged, refused, chosenChannel: query.communication },
      });
      return { ...countsOf(Rows), Rows };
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
