import {
  NO_RELATIVE,
  NOT_ALL_LISTED,
  type ProofPerson,
  type ProofWording,
  SHOWN_OUTCOME_LABELS,
  shownOutcomeOf,
  type Standing,
  STANDING_LABELS,
  STANDINGS,
} from '@hearthline/shared-api/reports';
import type { Cell, Sheet, SheetColumn } from '../../../core/http/xlsx-download';
import { timeCell, yesOrNo } from '../export/cells';
import { collect, tally } from '../listing';
import type { Read } from '../short-reads';
import type { Outline } from './outline-proof';
import { otherParts, type Part, residentParts } from './read-proof';
import { createWordings, createWordingsReader } from './read-wordings';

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
export function proofSheets(read: Read, outline: Outline): Sheet[] {
  const { facts: proof, zone } = outline;
  const readWordings = createWordingsReader(read);
  const standings: Standing[] = [];

  /** Each entry with the words of its own part, so that only one part's are held. */
  async function* entriesOf<Entry>(parts: Part<Entry>[]) {
    for (const part of parts) {
      const numbered = createWordings();
      const entries = await read((tx) => part(tx, numbered));
      const wordings = await collect(readWordings(numbered));
      for (const entry of entries) yield { entry, wordings };
    }
  }

  const attemptsOf = (person: ProofPerson, wordings: ProofWording[]): Cell[][] =>
    person.Attempts.map(({ How, To, AtUtc, IsResend, Details, Wording }) => {
      const { Language = '', Text = '', SourceText = '' } = wordings[Wording ?? -1] ?? {};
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

  const warning = proof.HasUnlisted ? [[NOT_ALL_LISTED]] : [];

  async function* residentRows(): AsyncGenerator<Cell[]> {
    yield* warning;
    for await (const { entry, wordings } of entriesOf(residentParts(outline, outline.residents))) {
      const { Name, Room, Standing, Relatives, Self } = entry;
      standings.push(Standing);
      const resident = [Name, Room, STANDING_LABELS[Standing]];
      if (Relatives.length === 0) yield [...resident, NO_RELATIVE];
      for (const person of Self ? [...Relatives, { ...Self, Relationship: 'Self' }] : Relatives)
        for (const attempt of attemptsOf(person, wordings))
          yield [...resident, person.Name, person.Relationship, ...attempt];
    }
  }

  async function* otherRows(): AsyncGenerator<Cell[]> {
    yield* warning;
    for await (const { entry, wordings } of entriesOf(otherParts(outline, outline.others)))
      for (const attempt of attemptsOf(entry, wordings)) yield [entry.Name, ...attempt];
  }

  /** It is written last, and counts the rows that were written before it. */
  function* summaryRows(): Generator<Cell[]> {
    const totals = tally(STANDINGS, standings);
    yield* [
      ...warning,
      ['Community', proof.AccountName],
      ['Event', proof.Name],
      ['Sent by', proof.SentBy],
      ['Send time', timeCell(proof.DueAtUtc, zone)],
      ['Status', proof.Status],
      ['Emergency', yesOrNo(proof.IsEmergency)],
      ['Sandbox', yesOrNo(proof.IsSandbox)],
      ['Prepared', timeCell(proof.PreparedAtUtc, zone)],
      ['Time zone', zone],
      ...STANDINGS.map((one) => [STANDING_LABELS[one], totals[one]]),
    ];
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
      rows: otherRows(),
    },
    {
      name: 'Summary',
      columns: [
        ['Proof of Notification', 28],
        ['Value', 40],
      ],
      rows: summaryRows(),
    },
  ];
}
