import {
  NO_RELATIVE,
  type Proof,
  type ProofPerson,
  SHOWN_OUTCOME_LABELS,
  shownOutcomeOf,
  STANDING_LABELS,
  STANDINGS,
} from '@hearthline/shared-api';
import type { Cell, Sheet, SheetColumn } from '../../../core/http/xlsx-download';
import { timeCell, yesOrNo } from '../export/cells';

const ATTEMPT_COLUMNS: SheetColumn[] = [
  ['Outcome', 22],
  ['How', 36],
  ['To', 28],
  ['When', 20],
  ['Sent Again', 11],
  ['Details', 36],
  ['Language', 12],
  ['Exact Words', 60],
  ['Before Translation', 60],
];

/** One row for each attempt, which stands by itself however the sheet is sorted. */
export function proofSheets(proof: Proof, zone: string): Sheet[] {
  const attemptsOf = (person: ProofPerson): Cell[][] =>
    person.Attempts.map(({ How, To, AtUtc, IsResend, Details, Wording }) => {
      const { Language = '', Text = '', SourceText = '' } = proof.Wordings[Wording ?? -1] ?? {};
      const when = timeCell(AtUtc, zone);
      return [
        SHOWN_OUTCOME_LABELS[shownOutcomeOf(person)],
        How,
        To,
        when,
        yesOrNo(IsResend),
        Details,
        Language,
        Text,
        SourceText,
      ];
    });

  function* residentRows(): Generator<Cell[]> {
    for (const { Name, Room, Standing, Relatives, Self } of proof.Residents) {
      const resident = [Name, Room, STANDING_LABELS[Standing]];
      if (Relatives.length === 0) yield [...resident, NO_RELATIVE];
      for (const person of Self ? [...Relatives, { ...Self, Relationship: 'Self' }] : Relatives)
        for (const attempt of attemptsOf(person))
          yield [...resident, person.Name, person.Relationship, ...attempt];
    }
  }

  return [
    {
      name: 'Residents',
      columns: [
        ['Resident', 24],
        ['Room', 8],
        ['Standing', 24],
        ['Person', 24],
        ['Relationship', 14],
        ...ATTEMPT_COLUMNS,
      ],
      rows: residentRows(),
    },
    {
      name: 'Other Recipients',
      columns: [['Person', 24], ...ATTEMPT_COLUMNS],
      rows: proof.Others.flatMap((person) => attemptsOf(person).map((attempt) => [person.Name, ...attempt])),
    },
    {
      name: 'Summary',
      columns: [
        ['Proof of Notification', 28],
        ['Value', 40],
      ],
      rows: [
        ['Community', proof.AccountName],
        ['Event', proof.Name],
        ['Sent by', proof.SentBy],
        ['Send time', timeCell(proof.DueAtUtc, zone)],
        ['Status', proof.Status],
        ['Emergency', yesOrNo(proof.IsEmergency)],
        ['Sandbox', yesOrNo(proof.IsSandbox)],
        ['Prepared', timeCell(proof.PreparedAtUtc, zone)],
        ['Time zone', zone],
        ...STANDINGS.map((one) => [
          STANDING_LABELS[one],
          proof.Residents.filter(({ Standing }) => Standing === one).length,
        ]),
      ],
    },
  ];
}
