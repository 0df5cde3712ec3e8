import {
  type DischargeQuery,
  type ImportRemark,
  MAX_DISCHARGE_ROWS,
  NewPatient,
  PersonInput,
} from '@hearthline/shared-api';
import * as v from 'valibot';
import {
  type DateEvidence,
  type DateOrder,
  decideDateOrder,
  openTable,
  readFullName,
  type Reading,
  readLanguage,
  readPhone,
  saysNothing,
  splitList,
  type Table,
  type TableRow,
  weighDate,
} from '../../people';
import { DISCHARGE_COLUMNS, type Kind } from './columns';
import { readCommunication, readDestination, readDischargeDate, readMrn, readNotes } from './read-cells';

/** Only what the row states: an empty cell is absent. */
export type StatedPerson = Partial<Omit<PersonInput, 'CustomerProfileID'>>;

export interface Discharge {
  line: number;
  person: StatedPerson;
  contact?: StatedPerson;
  episode: Partial<NewPatient>;
  lacksCommunication: boolean;
  hasDied: boolean;
  problems: ImportRemark[];
  notes: ImportRemark[];
}

interface FileFacts extends Pick<DischargeQuery, 'communication'> {
  table: Table<Kind>;
  order: DateOrder;
  today: string;
}

/** Reads a file into rows of checked values. It knows nothing of the patients who exist. */
export async function readDischarges(bytes: Buffer, query: DischargeQuery, today: string) {
  const table = await openTable(bytes, DISCHARGE_COLUMNS, query, MAX_DISCHARGE_ROWS);
  const { order, proof, doubtful } = settleDates(table);
  const file = { ...query, table, today, order: proof ? order : (query.dateOrder ?? order) };
  const notes = [...table.notes];
  if (doubtful && proof)
    notes.push(
      `Dates such as ${doubtful} were read with the ${order === 'day-first' ? 'day' : 'month'} first, because the file also has ${proof}.`,
    );
  return {
    table,
    notes,
    rows: table.rows.map((row) => readLine(row, file)),
    ambiguousDate: (!proof && doubtful) || null,
  };
}

/** One day's discharges often share one date, so birthdays and admission dates may prove the order. */
function settleDates({ headings, kinds, rows }: Table<Kind>) {
  const weigh = (at: number) => {
    const evidence: DateEvidence = {};
    for (const { cells } of rows) weighDate(cells[at] ?? '', evidence);
    return evidence;
  };
  const own = weigh(kinds.indexOf('DischargeDate'));
  const all = headings.flatMap((heading, at) => (/date|dob|birth|admi/i.test(heading) ? weigh(at) : []));
  return { ...decideDateOrder(own, all), doubtful: own.doubtful };
}

const asText = (value: string) => ({ value });

function readLine(
  { line, cells, damage }: TableRow,
  { table, order, today, communication }: FileFacts,
): Discharge {
  const problems: ImportRemark[] = [];
  const notes: ImportRemark[] = [];
  const cellOf = (kind: Kind) => cells[table.kinds.indexOf(kind)] ?? '';
  const headingOf = (kind: Kind) =>
    table.headings[table.kinds.indexOf(kind)] || (DISCHARGE_COLUMNS.labels.get(kind) ?? '');
  const refuse = (kind: Kind, Message: string) => void problems.push({ Column: headingOf(kind), Message });

  function read<Value>(kind: Kind, reader: (cell: string) => Reading<Value>): Value | undefined {
    const cell = cellOf(kind);
    // Na and Null are real names.
    const isLiteral =
      /^(FirstName|LastName|CommunicationType)$/.test(kind) ||
      (kind.endsWith('tName') && /^(Na|Null)$/.test(cell));
    if (cell === '' || (!isLiteral && saysNothing(cell))) return undefined;
    const { value, note, problem } = reader(cell);
    if (note) notes.push({ Column: headingOf(kind), Message: note });
    if (problem) refuse(kind, problem);
    return value;
  }

  /** By the same rules as the form. */
  function check<Values extends object>(
    entries: Record<string, v.GenericSchema>,
    values: Values,
    whose = '',
  ) {
    for (const [field, value] of Object.entries(values)) {
      const issue = value !== undefined && entries[field] && v.safeParse(entries[field], value).issues?.[0];
      if (issue) refuse((whose + field) as Kind, `${issue.message}.`);
    }
    return values;
  }

  function readPerson(whose: '' | 'Contact.'): StatedPerson | undefined {
    if (whose && /^self$/i.test(cellOf('Contact.FullName') || cellOf('Contact.FirstName'))) return undefined;
    const before = problems.length;
    const [first, last] = [read(`${whose}FirstName`, asText), read(`${whose}LastName`, asText)];
    const full = first && last ? undefined : read(`${whose}FullName`, readFullName);
    const [FirstName, LastName] = [first ?? full?.FirstName, last ?? full?.LastName];
    const isUnreadable = problems.length > before;
    const MobilePhone = read(`${whose}MobilePhone`, readPhone);
    const LandLine = read(`${whose}LandLine`, readPhone);
    if (whose && !FirstName && !LastName && !MobilePhone && !LandLine) return undefined;
    if (!(FirstName && LastName) && !isUnreadable)
      problems.push({
        Column: '',
        Message: `The ${whose ? 'responsible party' : 'patient'} needs a first and a last name.`,
      });
    const Language = read(`${whose}Language`, readLanguage);
    return check(PersonInput.entries, { FirstName, LastName, MobilePhone, LandLine, Language }, whose);
  }

  const person = readPerson('') ?? {};
  const lacksCommunication = cellOf('CommunicationType') === '';
  if (saysNothing(cellOf('DischargeDate'))) refuse('DischargeDate', 'Discharge Date is required.');
  if (lacksCommunication && !communication)
    refuse('CommunicationType', 'Say whether the patient agreed to calls (Voice) or texts (SMS).');
  const episode = check(NewPatient.entries, {
    DischargeDate: read('DischargeDate', (cell) => readDischargeDate(cell, order, today)),
    CommunicationType: lacksCommunication ? communication : read('CommunicationType', readCommunication),
    MRN: read('MRN', readMrn),
    Facility: read('Facility', asText),
    DischargeTo: read('DischargeTo', readDestination),
    AttendingPhysician: read('AttendingPhysician', asText),
    AdmittingDiagnosis: read('AdmittingDiagnosis', asText),
    AdditionalPhoneNumber: read('AdditionalPhoneNumber', readPhone),
    Notes: read('Notes', readNotes),
    Tags: splitList(read('Tags', asText)).flatMap(({ text }) => text || []),
  });
  const contact = readPerson('Contact.');
  return {
    line,
    person,
    contact,
    episode,
    lacksCommunication,
    hasDied: Boolean(readDestination(cellOf('DischargeTo')).problem),
    notes,
    problems: damage ? [{ Column: '', Message: damage }] : problems,
  };
}
