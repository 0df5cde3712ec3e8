import { randomUUID } from 'node:crypto';
import { formatPhone } from '@hearthline/shared-api';
import {
  type DischargeQuery,
  type DischargeRow,
  ENROLL_AGAIN,
  NewPatient,
  type Person,
} from '@hearthline/shared-api/followup';
import { NEW_PERSON } from '@hearthline/shared-api/people';
import * as v from 'valibot';
import { foldText } from '../../../core/fold-text';
import { giveWay } from '../../../core/paced';
import { evidenceFor, type Known, matchesAmong, type PersonIndex, surest } from '../../people';
import { quoted, remark } from '../../tabular';
import type { obstacleToCalls } from '../patients/may-call';
import { KnownPerson, phonesOf } from './known-people';
import type { Discharge, StatedPerson } from './read-discharges';

const MOST_CANDIDATES = 10;

export interface Planned {
  row: DischargeRow;
  /** Absent when the row adds nobody. */
  patient?: NewPatient;
  /** Somebody who is here already, and whose death the row tells of. */
  died?: KnownPerson;
}

interface Setting extends Pick<DischargeQuery, 'matches'> {
  /** It grows by the people whom the file adds. */
  everyone: PersonIndex<KnownPerson>;
  facilities: string[];
  obstacleTo: (profileId: string) => ReturnType<typeof obstacleToCalls>;
  mayRecordDeath: (person: KnownPerson) => boolean;
}

/** Oldest discharge first, which is the order to save them in: a later one ends the calls of an earlier. */
export async function planDischarges(discharges: Discharge[], setting: Setting): Promise<Planned[]> {
  const dateOf = ({ episode }: Discharge) => episode.DischargeDate ?? '';
  const plan = [];
  for (const discharge of discharges.toSorted((one, other) => dateOf(one).localeCompare(dateOf(other)))) {
    refuseIfDead(discharge, discharges);
    plan.push(await planRow(discharge, setting));
    await giveWay();
  }
  return plan;
}

function valuesOf({ person, episode }: Discharge): Known {
  const { MRN = '', AdditionalPhoneNumber, DischargeDate = '' } = episode;
  const values = { ...person, mrns: [MRN], otherPhones: [AdditionalPhoneNumber ?? ''] };
  // So that a row with neither an MRN nor a phone finds itself in a second import.
  const hasOnlyName = !MRN && !AdditionalPhoneNumber && phonesOf(person).length === 0;
  return hasOnlyName ? { ...values, dischargeDates: [DischargeDate] } : values;
}

/** A patient who left for the hospital and died there has two rows, and the first must not enroll them. */
function refuseIfDead(discharge: Discharge, discharges: Discharge[]): void {
  const { problems } = discharge;
  const deaths = discharges
    .filter(({ hasDied }) => hasDied)
    .map((one) => ({ ...one, values: valuesOf(one) }));
  const death = matchesAmong('discharges', valuesOf(discharge), deaths)[0]?.person;
  if (death && problems.length === 0)
    problems.push(remark(`Line ${death.line} says that a patient of this name or MRN has died.`));
}

const nameOf = (person?: StatedPerson) => [person?.FirstName, person?.LastName].filter(Boolean).join(' ');

const newProfile = (stated: StatedPerson): Person => ({
  CustomerProfileID: randomUUID(),
  FirstName: stated.FirstName ?? '',
  LastName: stated.LastName ?? '',
  MobilePhone: stated.MobilePhone ?? '',
  LandLine: stated.LandLine ?? '',
  Language: stated.Language ?? 'English',
  IsOnRoster: false,
  HasStopped: false,
  IsDeceased: false,
});

async function planRow(discharge: Discharge, setting: Setting): Promise<Planned> {
  const { line, person, contact, episode, problems, notes } = discharge;
  const date = episode.DischargeDate ?? '';
  const row: DischargeRow = {
    Line: line,
    Action: 'Refused',
    Name: nameOf(person),
    MRN: episode.MRN ?? '',
    Phone: phonesOf(person)[0] ?? episode.AdditionalPhoneNumber ?? '',
    DischargeDate: date,
    CommunicationType: episode.CommunicationType ?? null,
    ResponsibleParty: nameOf(contact),
    Match: '',
    DischargePatientId: null,
    Problems: problems,
    Notes: [],
    Changes: [],
  };
  const isUsable = discharge.hasDied ? !discharge.isDamaged : problems.length === 0;
  const known = isUsable && identify(discharge, row, setting);
  if (!known) return { row };
  if (discharge.hasDied) return planDeath(row, known, setting);

  const same = known.episodes.find((past) => past.date === date);
  if (same) {
    if (same.line) row.Notes.push(remark(`It repeats line ${same.line}, which is the one that counts.`));
    return { row: { ...row, Action: 'Unchanged', DischargePatientId: same.id } };
  }
  const last = known.episodes.at(-1);
  const refuse = (message: string) => problems.push(remark(message));
  const obstacle = await setting.obstacleTo(known.profile.CustomerProfileID);
  if (obstacle && !obstacle.question) refuse(obstacle.message);
  else if (last && last.date > date)
    refuse(`This patient has a later discharge, on ${last.date}, whose calls this one would end.`);
  else if (obstacle) {
    row.OptOutKey = `${line}.1`;
    if (setting.matches?.get(row.OptOutKey) !== ENROLL_AGAIN)
      refuse(`${obstacle.message} Have they agreed to it again?`);
  }
  if (problems.length > 0) return { row };

  row.Action = last ? 'Readmitted' : 'Created';
  row.Notes.push(...notes);
  const note = (message: string) => row.Notes.push(remark(message));
  const AdditionalPhoneNumber = takePhones(discharge, known, row);
  const party = contact && contactOf(contact, known);
  if (!party && last && known.contacts.length > 0)
    note('The file names no responsible party, so this discharge has none.');

  const reachable = [known.profile, ...(party ? [party] : [])];
  const isText = episode.CommunicationType === 'SMS';
  if (!AdditionalPhoneNumber && !reachable.some((one) => one.MobilePhone || (!isText && one.LandLine)))
    note(
      `There is no ${isText ? 'mobile number to text' : 'number to call'}, so each call becomes a manual task.`,
    );
  if (isText && known.profile.HasStopped)
    note('This mobile number sent STOP, so it gets no texts until it sends START.');

  known.episodes.push({ id: null, line, date, mrn: row.MRN, phone: AdditionalPhoneNumber ?? '' });
  setting.everyone.add(known);
  const patient = v.parse(NewPatient, {
    ...episode,
    AdditionalPhoneNumber,
    Facility: facilityOf(episode.Facility, setting.facilities, note),
    Profile: known.profile,
    ContactProfile: party,
    Confirmed: obstacle?.question && [obstacle.question],
  });
  return { row, patient };
}

/** The death of a stranger, or of somebody who is known to have died, changes nothing. */
function planDeath(row: DischargeRow, known: KnownPerson, { mayRecordDeath }: Setting): Planned {
  const last = known.episodes.at(-1);
  if (known.profile.IsDeceased || !(known.profile.IsOnRoster || last?.id)) return { row };
  const whyNot =
    last && row.DischargeDate && last.date > row.DischargeDate
      ? `they were discharged later, on ${last.date}`
      : !mayRecordDeath(known) &&
        `you may not change this ${last ? 'patient' : 'resident'}. Tell somebody who may`;
  const message = whyNot
    ? `The death is not recorded, since ${whyNot}.`
    : known.profile.IsOnRoster
      ? 'The import records the death, and archives the resident with the relatives who have no other resident.'
      : 'The import records the death, which ends the calls still to come.';
  row.Notes.push(remark(message));
  return { row, died: whyNot ? undefined : known };
}

/** The person whom the row describes, or undefined while the user has yet to say who it is. */
function identify(discharge: Discharge, row: DischargeRow, { everyone, matches }: Setting) {
  const values = valuesOf(discharge);
  const found = matchesAmong('discharges', values, everyone.candidates(values));
  const sure = surest(found);
  const sameDay = sure.filter(({ episodes }) => episodes.some(({ date }) => date === row.DischargeDate));
  const [known, another] = sameDay.length > 0 ? sameDay : sure;
  const keep = (person: KnownPerson, why: string) => {
    const line = person.episodes[0]?.line;
    const patient = line ? `The patient of line ${line}` : 'A known patient';
    row.Match = `${person.profile.IsOnRoster ? 'A resident' : patient}, ${why}.`;
    return person;
  };
  const detail = values.dischargeDates ? 'discharge date' : 'phone';
  if (known && !another)
    return keep(known, `found by ${found[0]?.evidence === 'ID and name' ? 'MRN' : `name and ${detail}`}`);

  if (found.length > 0) {
    const Key = String(row.Line);
    const candidates = found.slice(0, MOST_CANDIDATES).map(({ person }) => person);
    const chosen = candidates.find(({ key }) => key === matches?.get(Key));
    const Answer = chosen?.key ?? (matches?.get(Key) === NEW_PERSON ? NEW_PERSON : null);
    const Candidates = candidates.map((one) => ({ ProfileId: one.key, Description: one.describe() }));
    row.Question = { Key, Candidates, Answer };
    if (chosen) return keep(chosen, 'as you answered');
    if (!Answer) {
      const message = `Is this the same person as ${Candidates.map(({ Description }) => Description).join('; or ')}?`;
      row.Problems.push(remark(message));
      return undefined;
    }
  }
  return new KnownPerson(`line-${row.Line}`, newProfile(discharge.person));
}

/** Brings a former patient's profile up to date, and answers the episode's additional number. */
function takePhones({ person, episode }: Discharge, known: KnownPerson, row: DischargeRow) {
  const { profile } = known;
  let additional = episode.AdditionalPhoneNumber ?? undefined;
  if (profile.IsOnRoster) {
    // Broadcasts use a resident's profile too, so a list of discharges leaves it alone.
    for (const phone of phonesOf(person).filter((one) => !phonesOf(profile).includes(one))) {
      additional ??= phone;
      const fate = additional === phone ? 'becomes the Additional Phone Number' : 'was left out';
      row.Notes.push(remark(`The resident’s profile stays as it is, so ${formatPhone(phone)} ${fate}.`));
    }
    return additional;
  }
  const MobilePhone = person.MobilePhone ?? profile.MobilePhone;
  const LandLine = person.LandLine ?? profile.LandLine;
  const Language = person.Language ?? profile.Language;
  const HasStopped = profile.HasStopped && MobilePhone === profile.MobilePhone;
  known.profile = { ...profile, MobilePhone, LandLine, Language, HasStopped };
  row.Changes = [
    { Field: 'Mobile Phone', From: formatPhone(profile.MobilePhone), To: formatPhone(MobilePhone) },
    { Field: 'Land Line', From: formatPhone(profile.LandLine), To: formatPhone(LandLine) },
    { Field: 'Language', From: profile.Language, To: Language },
  ].filter(({ From, To }) => From !== To);
  return additional;
}

/** Only the patient's own relatives and earlier contacts are reused, and only where no number differs. */
function contactOf(stated: StatedPerson, known: KnownPerson): Person {
  const found = known.contacts.find(
    (one) =>
      evidenceFor(one, stated)?.startsWith('name') &&
      phonesOf(stated).every((phone) => phonesOf(one).includes(phone)),
  );
  if (found) return found;
  const added = newProfile(stated);
  known.contacts.push(added);
  return added;
}

/** The configured spelling, on which the caller ID and the time zone depend. */
function facilityOf(stated: string | undefined, facilities: string[], note: (message: string) => void) {
  if (!stated) return facilities.length === 1 ? facilities[0] : '';
  const found = facilities.find((name) => foldText(name) === foldText(stated));
  if (!found)
    note(`${quoted(stated)} is not a configured facility, so calls use the account’s number and time zone.`);
  return found ?? stated;
}
