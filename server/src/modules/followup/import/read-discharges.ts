import {
  type DischargeQuery,
  MAX_DISCHARGE_ROWS,
  NewPatient,
  PersonInput,
} from '@hearthline/shared-api/followup';
import type { ImportRemark } from '@hearthline/shared-api/people';
import * as v from 'valibot';
import { readFullName, readLanguage, readPhone } from '../../people';
import {
  asText,
  type DateOrder,
  openTable,
  quoted,
  remark,
  rowReader,
  saysNothing,
  settleDates,
  splitList,
  type Table,
  type TableRow,
} from '../../tabular';
import { DISCHARGE_COLUMNS, type Kind } from './columns';
import { readCommunication, readDischargeDate, readMrn, readNotes, tellsOfDeath } from './read-cells';

/** Only what the row states: an empty cell is absent. */
export type StatedPerson = Partial<Omit<PersonInput, 'CustomerProfileID'>>;

export interface Discharge {
  line: number;
  person: StatedPerson;
  contact?: StatedPerson;
  episode: Partial<NewPatient>;
  lacksCommunication: boolean;
  hasDied: boolean;
  /** Its cells may stand under the wrong headings. */
  isDamaged: boolean;
  problems: ImportRemark[];
  notes: ImportRemark[];
}

interface FileFacts extends Pick<DischargeQuery, 'communication' | 'dateOrder'> {
  table: Table<Kind>;
  order?: DateOrder;
  today: string;
}

/** Reads a file into rows of checked values. It knows nothing of the patients who exist. */
export async function readDischarges(bytes: Buffer, query: DischargeQuery, today: string) {
  const table = await openTable(bytes, DISCHARGE_COLUMNS, query, MAX_DISCHARGE_ROWS);
  // One day's discharges often share one date, so birthdays and admission dates may prove the order.
  const witnesses = table.headings.flatMap((heading, at) => (/date|dob|birth|admi/i.test(heading) ? at : []));
  const { orders, notes, ambiguousDate } = await settleDates(table, ['DischargeDate'], witnesses);
  const file = { ...query, table, today, order: orders.get('DischargeDate') };
  const rows = table.rows.map((row) => readLine(row, file));
  return { table, rows, notes: [...table.notes, ...notes], ambiguousDate };
}

function readLine(
  { line, cells, damage }: TableRow,
  { table, order, dateOrder: answer, today, communication }: FileFacts,
): Discharge {
  const { cellOf, read, refuse, problems, notes } = rowReader(table, cells);

  /** By the same rules as the form. */
  function check<Values extends object>(entries: v.ObjectEntries, values: Values, whose = '') {
    for (const [field, value] of Object.entries(values)) {
      const issue = value !== undefined && entries[field] && v.safeParse(entries[field], value).issues?.[0];
      if (issue) refuse((whose + field) as Kind, `${issue.message}.`);
    }
    return values;
  }

  function readPerson(whose: '' | 'Contact.'): StatedPerson | undefined {
    if (whose && /^self$/i.test(cellOf('Contact.FullName') || cellOf('Contact.FirstName'))) return undefined;
    const before = problems.length;
    // Na and Null are real names.
    const readName = (kind: Kind) => read(kind, asText, !whose || /^(Na|Null)$/.test(cellOf(kind)));
    const [first, last] = [readName(`${whose}FirstName`), readName(`${whose}LastName`)];
    const full = first && last ? undefined : read(`${whose}FullName`, readFullName);
    const [FirstName, LastName] = [first ?? full?.FirstName, last ?? full?.LastName];
    const isUnreadable = problems.length > before;
    const MobilePhone = read(`${whose}MobilePhone`, readPhone);
    const LandLine = read(`${whose}LandLine`, readPhone);
    if (whose && !FirstName && !LastName && !MobilePhone && !LandLine) return undefined;
    if (!(FirstName && LastName) && !isUnreadable)
      problems.push(remark(`The ${whose ? 'responsible party' : 'patient'} needs a first and a last name.`));
    const Language = read(`${whose}Language`, readLanguage);
    return check(PersonInput.entries, { FirstName, LastName, MobilePhone, LandLine, Language }, whose);
  }

  const death = table.kinds.findIndex((kind, at) => tellsOfDeath(kind, cells[at] ?? '', today));
  if (death >= 0) {
    const message = `${quoted(cells[death] ?? '')} says that the patient has died, so this row schedules no call.`;
    problems.push(remark(message, table.headings[death]));
  }
  const person = readPerson('') ?? {};
  const lacksCommunication = cellOf('CommunicationType') === '';
  if (saysNothing(cellOf('DischargeDate'))) refuse('DischargeDate', 'Discharge Date is required.');
  if (lacksCommunication && !communication)
    refuse('CommunicationType', 'Say whether the patient agreed to calls (Voice) or texts (SMS).');
  const episode = check(NewPatient.entries, {
    DischargeDate: read('DischargeDate', (cell) => readDischargeDate(cell, { order, answer }, today)),
    CommunicationType: lacksCommunication
      ? communication
      : read('CommunicationType', readCommunication, true),
    MRN: read('MRN', readMrn),
    Facility: read('Facility', asText),
    DischargeTo: read('DischargeTo', asText),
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
    hasDied: death >= 0,
    isDamaged: Boolean(damage),
    notes,
    problems: damage ? [remark(damage)] : problems,
  };
}
