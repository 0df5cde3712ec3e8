import { formatPhone } from '@hearthline/shared-api';
import { type Known, mrnKey, nameKey, phonesOf } from './known-people';
import type { Discharge } from './read-discharges';

export type Match = { known: Known; by: string } | { candidates: Known[] };

/** By MRN, else by name and phone. Anything less, or anything that contradicts, is a question. */
export function matchPatient({ person, episode }: Discharge, everyone: Known[]): Match {
  const name = nameKey(person);
  const mrn = mrnKey(episode.MRN ?? '');
  const phones = [...phonesOf(person), episode.AdditionalPhoneNumber].filter(Boolean);
  const hasMrn = (one: Known) =>
    mrn !== '' && (one.externalId === mrn || one.episodes.some((past) => past.mrn === mrn));
  const hasOtherMrn = (one: Known) => mrn !== '' && !hasMrn(one) && one.episodes.some((past) => past.mrn);
  const hasPhone = (one: Known) =>
    [...phonesOf(one.profile), ...one.episodes.map(({ phone }) => phone)].some((phone) =>
      phones.includes(phone),
    );
  const hasDate = (one: Known) => one.episodes.some(({ date }) => date === episode.DischargeDate);

  const namesakes = everyone.filter((one) => one.name === name);
  const possible = namesakes.filter((one) => !hasOtherMrn(one));
  const holders = everyone.filter(hasMrn);
  const tests: [string, Known[]][] = [
    ['MRN', namesakes.filter(hasMrn)],
    ['name and phone', holders.length > 0 ? [] : possible.filter(hasPhone)],
    // So that a row with neither an MRN nor a phone finds itself in a second import.
    ['name and discharge date', mrn || phones.length > 0 ? [] : possible.filter(hasDate)],
  ];
  for (const [by, found] of tests) {
    const [known, another] = found.some(hasDate) ? found.filter(hasDate) : found;
    if (known) return another ? { candidates: found } : { known, by };
  }
  return { candidates: [...new Set([...holders, ...possible, ...namesakes.filter(hasPhone)])] };
}

export function describeKnown({ profile, episodes }: Known): string {
  const last = episodes.at(-1);
  return [
    `${profile.FirstName} ${profile.LastName}`,
    profile.IsDeceased ? 'deceased' : profile.IsOnRoster && 'resident',
    last && (last.line ? `on line ${last.line}` : `discharged ${last.date}`),
    last?.mrn && `MRN ${last.mrn.toUpperCase()}`,
    ...phonesOf(profile).map((phone) => formatPhone(phone)),
  ]
    .filter(Boolean)
    .join(', ');
}
