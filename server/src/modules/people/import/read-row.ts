import {
  type ArchiveReason,
  CUSTOM_VALUE_LENGTH,
  type ImportQuery,
  type ImportRemark,
  ProfileDetails,
  type ProfileField,
  RELATIONSHIP_LENGTH,
} from '@hearthline/shared-api/people';
import * as v from 'valibot';
import {
  asText,
  type DateOrder,
  type ListItem,
  quoted,
  type Reader,
  type Reading,
  readYesNo,
  remark,
  rowReader,
  saysNothing,
  splitList,
  type Table,
  type TableRow,
} from '../../tabular';
import { fieldsForeignTo } from '../fields-of-type';
import type { Known } from '../matching/compare';
import { type AccountWords, type ColumnKind, isProfileField, type PersonKind, RELATIVES } from './columns';
import { firstOf, readerOf } from './field-readers';
import { readArchiveReason, readFullName, readPhone, readUserType } from './read-cell';

const LONGEST_CELL = 2000;
const LONGEST_LIST = 50_000;

/** One person as one line states them. */
export interface RosterRow {
  line: number;
  /** The line, with the relative's number if it is one who stands on a resident's line. */
  key: string;
  /** Only what the row states: an empty cell is absent. */
  values: Known;
  /** The row states no type, so any that it has is the default. */
  lacksType?: boolean;
  /** By the custom field's id; one that is yet to be made has `newCustomKey`. */
  customValues: Record<string, string>;
  archiveAs?: ArchiveReason;
  groups: ListItem[];
  /** An ID or a name, with the word for the relationship. */
  relatives: { reference: string; relationship: string }[];
  /** Of a relative on a resident's line. */
  resident?: RosterRow;
  relationship?: string;
  /** Set when somebody whom the row names was not found. */
  whyKept?: string;
  problems: ImportRemark[];
  notes: ImportRemark[];
}

export interface FileFacts extends Pick<ImportQuery, 'defaultType' | 'dateOrder'> {
  today: string;
  table: Table<ColumnKind>;
  typeLabels: AccountWords['types'];
  orders: Map<ColumnKind, DateOrder>;
  /** Our own file, whose text means just what it says. */
  isExport: boolean;
}

export const newCustomKey = (heading: string) => `new ${heading}`;

/** The person of a line, and the relatives who are named beside them. */
export function readLine(line: TableRow, file: FileFacts): RosterRow[] {
  const person = readPerson(line, file, '');
  if (line.damage) return [{ ...person, problems: [remark(line.damage)] }];
  readOwnColumns(person, line.cells, file);

  const rows = [person];
  RELATIVES.forEach((relative, at) => {
    const isNamed = (['FullName', 'FirstName', 'LastName'] as const).some((kind) => {
      const cell = line.cells[file.table.columnOf.get(`${relative}.${kind}`) ?? -1] ?? '';
      return !saysNothing(cell) && !/^self$/i.test(cell);
    });
    if (!isNamed) return;
    const row = readPerson(line, file, `${relative}.`);
    const archiveAs = person.archiveAs && 'WithResident';
    rows.push({ ...row, key: `${line.line}.${at + 1}`, resident: person, archiveAs });
  });
  return rows;
}

function readPerson({ line, cells }: TableRow, file: FileFacts, whose: string): RosterRow {
  const { problems, notes, ...reader } = rowReader(file.table, cells);
  const row: RosterRow = {
    line,
    key: String(line),
    values: {},
    customValues: {},
    groups: [],
    relatives: [],
    problems,
    notes,
  };
  const refuse = (kind: PersonKind, message: string) => reader.refuse((whose + kind) as ColumnKind, message);

  function read<Value>(kind: PersonKind, readCell: Reader<Value>, longest = LONGEST_CELL) {
    // Na and Null are real names.
    const isLiteral =
      kind.endsWith('Name') ||
      (file.isExport && (readCell === asText || kind === 'ExternalId' || kind === 'ZipCode'));
    const readIfShort = (cell: string) =>
      cell.length > longest ? { problem: `${quoted(cell)} is too long.` } : readCell(cell);
    return reader.read((whose + kind) as ColumnKind, readIfShort, isLiteral);
  }

  const isForeign = (field: ProfileField) =>
    row.values.UserType && fieldsForeignTo(row.values.UserType).some((foreign) => foreign === field);

  function set(field: ProfileField, value: unknown) {
    if (value === undefined) return;
    const checked = v.safeParse(ProfileDetails.entries[field], value);
    if (checked.success) Object.assign(row.values, { [field]: checked.output });
    // A relative's long job title is left out in any case.
    else if (!isForeign(field)) refuse(field, `${checked.issues[0].message}.`);
  }

  // The general columns come first, so that a more exact one overrides them.
  const name = read('FullName', readFullName);
  set('FirstName', name?.FirstName);
  set('LastName', name?.LastName);
  const voice = read('VoiceOptIn', readYesNo);
  set('MobilePhoneOptIn', voice);
  set('LandLineOptIn', voice);
  const statedType = whose ? 'Family' : read('UserType', (cell) => readUserType(cell, file.typeLabels));
  const type = statedType ?? file.defaultType;
  if (!statedType) row.lacksType = true;
  set('UserType', type);

  for (const column of file.table.columnOf.keys()) {
    const kind = column?.startsWith(whose) && (column.slice(whose.length) as ColumnKind);
    if (kind && kind !== 'UserType' && isProfileField(kind))
      set(kind, read(kind, readerOf(kind, type, file)));
  }
  const ProfileId = read('ProfileId', (cell) =>
    /^[\w-]{1,100}$/.test(cell)
      ? { value: cell }
      : { problem: `${quoted(cell)} is not a Profile ID. Leave it empty for a new person.` },
  );
  if (ProfileId) row.values.ProfileId = ProfileId;
  row.archiveAs = read('Archived', readArchiveReason);

  row.groups = splitList(read('Groups', asText, LONGEST_LIST));
  const words = splitList(read('Relationship', asText, LONGEST_LIST)).map(({ text }) => text);
  if (words.some((word) => word.length > RELATIONSHIP_LENGTH))
    refuse('Relationship', `Relationship must not exceed ${RELATIONSHIP_LENGTH} characters.`);
  if (whose) row.relationship = words[0];
  row.relatives = splitList(read('RelatedTo', asText, LONGEST_LIST))
    .map(({ text }, at) => ({
      reference: text,
      relationship: (words.length === 1 ? words[0] : words[at]) ?? '',
    }))
    .filter(({ reference }) => reference !== '');
  return row;
}

/** Custom fields, and Google's phones, each of which follows a label such as Mobile or Home. */
function readOwnColumns(row: RosterRow, texts: string[], { table, isExport }: FileFacts): void {
  table.kinds.forEach((kind, at) => {
    const cell = texts[at];
    if (!cell || !kind || (!isExport && saysNothing(cell))) return;
    const Column = table.headings[at] ?? '';
    if (kind === 'NewCustomField' || kind.startsWith('Custom.')) {
      row.customValues[kind === 'NewCustomField' ? newCustomKey(Column) : kind.slice('Custom.'.length)] =
        cell;
      if (cell.length > CUSTOM_VALUE_LENGTH)
        row.problems.push(
          remark(`A custom field must not exceed ${CUSTOM_VALUE_LENGTH} characters.`, Column),
        );
    } else if (kind === 'LabeledPhone') {
      const label = texts[at - 1] ?? '';
      const field =
        /home|work|main|land/i.test(label) && !/mobile|cell/i.test(label) ? 'LandLine' : 'MobilePhone';
      const isSpare = /fax|pager/i.test(label) || row.values[field];
      const { value, note, problem }: Reading<string> = isSpare
        ? { note: `${quoted(cell)} was left out: a profile has one mobile phone and one land line.` }
        : firstOf(readPhone)(cell);
      if (value) row.values[field] = value;
      if (note) row.notes.push(remark(note, Column));
      if (problem) row.problems.push(remark(problem, Column));
    }
  });
}
