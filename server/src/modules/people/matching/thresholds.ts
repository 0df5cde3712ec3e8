import { evidenceFor, type Known } from './compare';

const SOURCES = ['roster', 'sameFile', 'discharges', 'partner', 'form'] as const;
type Source = (typeof SOURCES)[number];

/** `ask` is put to the user. The partner has nobody to ask, and a form decides nothing by itself. */
type Verdict = 'same' | 'ask' | 'no';

/**
 * What each source makes of the evidence that two records are one person, the strongest first.
 * An ID is an External ID or an MRN. A detail is a birthday, room, phone, e-mail or discharge date.
 * `sameFile` is for two rows of one roster. A father and son can share a name and a phone, but no birthday.
 */
// prettier-ignore
const THRESHOLDS = {
  //                                  roster  sameFile discharges partner form
  'ID and name':                     ['same', 'same',  'same',    'same', 'ask'],
  'ID':                              ['same', 'same',  'ask',     'same', 'ask'],
  'ID of a stranger':                ['ask',  'same',  'ask',     'same', 'ask'],
  'name and detail':                 ['same', 'same',  'same',    'same', 'ask'],
  'name and detail, other birthday': ['same', 'no',    'ask',     'no',   'ask'],
  'name':                            ['same', 'same',  'ask',     'no',   'ask'],
  'name, other details':             ['ask',  'no',    'ask',     'no',   'ask'],
  'name and detail, other ID':       ['no',   'no',    'ask',     'same', 'ask'],
  'half the name and detail':        ['no',   'no',    'no',      'no',   'ask'],
} satisfies Record<string, Verdict[]>;

export type Evidence = keyof typeof THRESHOLDS;

const STRONGEST_FIRST = Object.keys(THRESHOLDS);

interface Match<Person> {
  person: Person;
  evidence: Evidence;
  verdict: Verdict;
}

/** Those of `people` whom a source takes for this person or asks about, the likeliest first. */
export function matchesAmong<Person extends { values: Known }>(
  source: Source,
  values: Known,
  people: Person[],
): Match<Person>[] {
  return people
    .flatMap((person) => {
      const evidence = evidenceFor(values, person.values);
      const verdict = evidence && THRESHOLDS[evidence][SOURCES.indexOf(source)];
      return evidence && verdict && verdict !== 'no' ? { person, evidence, verdict } : [];
    })
    .sort((one, other) => STRONGEST_FIRST.indexOf(one.evidence) - STRONGEST_FIRST.indexOf(other.evidence));
}

/** The strongest evidence decides. Those who have it, if it is enough; more than one is still a doubt. */
export const surest = <Person>(matches: Match<Person>[]): Person[] =>
  matches
    .filter(({ evidence, verdict }) => evidence === matches[0]?.evidence && verdict === 'same')
    .map(({ person }) => person);
