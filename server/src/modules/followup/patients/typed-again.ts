import { hasPermission, type Rights } from '@hearthline/shared-api';
import type { NewPatient } from '@hearthline/shared-api/followup';
import type { AccountTx } from '../../../core/database/database';
import { matchesAmong, readPeople, surest, whoMightBe } from '../../people';
import type { LiveProgram } from '../program/read-program';
import { episodesOf } from './episodes';
import { assertPassed, obstacleToCalls, readDeletedDead } from './may-call';

/** Somebody who is typed in as a new person may be one who has died, has opted out, or has just been saved. */
export async function checkNewPerson(tx: AccountTx, program: LiveProgram, actor: Rights, given: NewPatient) {
  const named = given.Profile?.CustomerProfileID || given.ProfileId || null;
  if (!given.Profile || (await readPeople(tx, [named])).size > 0) return;
  const typed = {
    ...given.Profile,
    mrns: [given.MRN ?? ''],
    otherPhones: [given.AdditionalPhoneNumber ?? ''],
  };
  const found = await whoMightBe(tx, typed);
  const people = await readPeople(
    tx,
    found.map(({ id }) => id),
  );
  const obstacles = [];
  for (const person of [...found.flatMap(({ id }) => people.get(id) ?? []), ...(await readDeletedDead(tx))]) {
    const { CustomerProfileID: id, FirstName, LastName, IsOnRoster } = person;
    const episodes = await episodesOf(tx, id);
    const values = {
      ...person,
      ExternalId: found.find((row) => row.id === id)?.external_id,
      mrns: episodes.map(({ mrn }) => mrn),
      otherPhones: episodes.map(({ additional_phone }) => additional_phone),
    };
    // An MRN may tell apart those whom their profiles alone do not.
    if (matchesAmong('form', typed, [{ values }]).length === 0) continue;
    const obstacle = await obstacleToCalls(tx, program, id);
    const isShown = episodes.length > 0 || !IsOnRoster || hasPermission(actor, 'Profiles:Read');
    const twin = episodes.find(({ discharge_date }) => discharge_date === given.DischargeDate);
    if (obstacle && surest(matchesAmong('discharges', typed, [{ values }])).length > 0)
      obstacles.unshift(obstacle);
    else if (obstacle && !obstacle.question && isShown)
      obstacles.push({
        ...obstacle,
        question: 'DeceasedNamesake' as const,
        message: `Somebody named ${FirstName} ${LastName} is recorded as deceased.`,
      });
    if (twin)
      obstacles.push({
        patientId: twin.id,
        question: 'SameDischarge' as const,
        message: `${FirstName} ${LastName} has been added with that discharge date already.`,
      });
  }
  for (const obstacle of obstacles) assertPassed(obstacle, given.Confirmed);
}
