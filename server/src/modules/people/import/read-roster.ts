import {
  ProfileDetails,
  RELATIONSHIP_LENGTH,
  type ImportRemark,
  type ImportResult,
  type ProfileField,
  type UserType,
} from '@hearthline/shared-api';
import * as v from 'valibot';
import { badRequest } from '../../../core/http/refusal';
import { COLUMN_LABELS, isProfileField, type ColumnKind } from './columns';
import { decodeText } from './decode-text';
import * as cells from './read-cell';
import { readTable, type Table, type TableRow } from './read-table';

import { decideDateOrder, type DateOrder } from './written-dates';

const YOUNGEST_RESIDENT = 18;
const LONGEST_CELL = 2000;

export interface RosterRow {
  line: number;
  /** Only what the row states: an empty cell is absent. */
  values: Partial<ProfileDetails>;
  groups: string[];
  /** An External ID or a name, with the word for the relationship. */
  relatives: { reference: string; relationship: string }[];
  problems: ImportRemark[];
  notes: ImportRemark[];
}

export interface Roster {
  rows: RosterRow[];
  columns: ImportResult['Columns'];
  notes: string[];
  /** The file's own heading for a kind of column, else our label. */
  headingOf(kind: ColumnKind): string;
}

export interface RosterOptions {
  /** yyyy-MM-dd */
  today: string;
  /** The type of the rows that state none. */
  defaultType?: UserType;
}

/** Reads a file into rows of checked values. It knows nothing of the profiles that exist. */
export function readRoster(bytes: Buffer, options: RosterOptions): Roster {
  const { text, notes } = decodeText(bytes);
  const table = readTable(text);
  const { headings, kinds } = table;
  assertPeopleAreNamed(table);

  const dateColumns = [kinds.indexOf('LifeDate1'), kinds.indexOf('LifeDate2')];
  const { order, note } = decideDateOrder(
    table.rows.flatMap((row) => dateColumns.map((at) => row.cells[at] ?? '')),
  );
  const headingOf = (kind: ColumnKind) => headings[kinds.indexOf(kind)] ?? COLUMN_LABELS[kind];
  const file = { ...options, order, headingOf, columnOf: new Map(kinds.map((kind, at) => [kind, at])) };
  return {
    rows: table.rows.map((row) => readRow(row, file)),
    columns: headings
      .map((Heading, at) => ({ Heading, ReadAs: kinds[at] ? COLUMN_LABELS[kinds[at]] : null }))
      .filter(({ Heading }) => Heading !== ''),
    notes: note ? [...notes, note] : notes,
    headingOf,
  };
}

function assertPeopleAreNamed({ headings, kinds }: Table) {
  if (kinds.includes('ExternalId') || kinds.includes('FullName')) return;
  const missing = (['FirstName', 'LastName'] as const).filter((kind) => !kinds.includes(kind));
  if (missing.length === 0) return;
  const found = headings.filter(Boolean).slice(0, 20).map(cells.quoted).join(', ');
  throw badRequest(
    `The file has no ${missing.map((kind) => COLUMN_LABELS[kind]).join(' or ')} column. Its headings are ${found}.`,
  );
}

interface FileFacts extends RosterOptions {
  order: DateOrder;
  columnOf: Map<ColumnKind | null, number>;
  headingOf: Roster['headingOf'];
}

const splitList = (cell = '') => cell.split(/ ?[|;] ?/).filter((item) => !cells.saysNothing(item));

function readRow({ line, cells: texts, damage }: TableRow, file: FileFacts): RosterRow {
  const row: RosterRow = { line, values: {}, groups: [], relatives: [], problems: [], notes: [] };

  function read<Value>(kind: ColumnKind, reader: (cell: string) => cells.Reading<Value>) {
    const cell = texts[file.columnOf.get(kind) ?? -1] ?? '';
    // Na and Null are real names.
    if (kind.endsWith('Name') ? cell === '' : cells.saysNothing(cell)) return undefined;
    const { value, note, problem }: cells.Reading<Value> =
      cell.length > LONGEST_CELL ? { problem: `${cells.quoted(cell)} is too long.` } : reader(cell);
    if (note) row.notes.push({ Column: file.headingOf(kind), Message: note });
    if (problem) row.problems.push({ Column: file.headingOf(kind), Message: problem });
    return value;
  }

  function set(field: ProfileField, value: unknown) {
    if (value === undefined) return;
    const checked = v.safeParse(ProfileDetails.entries[field], value);
    if (checked.success) Object.assign(row.values, { [field]: checked.output });
    else row.problems.push({ Column: file.headingOf(field), Message: `${checked.issues[0].message}.` });
  }

  // The general columns come first, so that a more exact one overrides them.
  const name = read('FullName', cells.readFullName);
  set('FirstName', name?.FirstName);
  set('LastName', name?.LastName);
  const voice = read('VoiceOptIn', cells.readYesNo);
  set('MobilePhoneOptIn', voice);
  set('LandLineOptIn', voice);
  const type = read('UserType', cells.readUserType) ?? file.defaultType;
  set('UserType', type);

  for (const kind of file.columnOf.keys()) {
    if (kind && kind !== 'UserType' && isProfileField(kind))
      set(kind, read(kind, readerOf(kind, type, file)));
  }

  row.groups = splitList(read('Groups', asText));
  const words = splitList(read('Relationship', asText));
  if (words.some((word) => word.length > RELATIONSHIP_LENGTH)) {
    const Message = `Relationship must not exceed ${RELATIONSHIP_LENGTH} characters.`;
    row.problems.push({ Column: file.headingOf('Relationship'), Message });
  }
  row.relatives = splitList(read('RelatedTo', asText)).map((reference, at) => ({
    reference,
    relationship: (words.length === 1 ? words[0] : words[at]) ?? '',
  }));

  if (damage) row.problems = [{ Column: '', Message: damage }];
  return row;
}

const asText = (value: string) => ({ value });

function readerOf(
  field: ProfileField,
  type: UserType | undefined,
  { order, today }: FileFacts,
): (cell: string) => cells.Reading<unknown> {
  switch (field) {
    case 'MobilePhone':
    case 'LandLine':
      return cells.readPhone;
    case 'Email':
      return cells.readEmail;
    case 'ZipCode':
      return cells.readZipCode;
    case 'Language':
      return cells.readLanguage;
    case 'SMSOptIn':
    case 'MobilePhoneOptIn':
    case 'LandLineOptIn':
    case 'EmailOptIn':
      return cells.readYesNo;
    case 'LifeDate1':
      return (cell) =>
        cells.readPastDate(cell, { order, today, yearsAgo: type === 'Member' ? YOUNGEST_RESIDENT : 0 });
    case 'LifeDate2':
      return (cell) => cells.readPastDate(cell, { order, today, yearsAgo: 0 });
    case 'ExternalId':
      return (cell) =>
        /^\d[.,]\d+E\+\d+$/.test(cell)
          ? { problem: `Excel rounded this ID to ${cell}. Format the column as Text and export it again.` }
          : asText(cell);
    default:
      return asText;
  }
}
