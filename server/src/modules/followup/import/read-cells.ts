import type { NewPatient } from '@hearthline/shared-api/followup';
import { foldText } from '../../../core/fold-text';
import { addDays } from '../../../core/wall-clock';
import {
  type DateRules,
  parseWrittenDate,
  quoted,
  readDate,
  type Reading,
  readScientific,
  readYesNo,
} from '../../tabular';
import { saysDied } from '../patients/may-call';
import type { Kind } from './columns';

const MOST_DAYS_AHEAD = 30;
const MOST_DAYS_BACK = 365;
const LATE_DAYS = 30;

export function readDischargeDate(cell: string, rules: Partial<DateRules>, today: string): Reading<string> {
  const reading = readDate(cell, { ...rules, latest: addDays(today, MOST_DAYS_BACK), example: today });
  const { value } = reading;
  const problem = (what: string) => ({ problem: `${quoted(cell)} ${what}.` });
  if (!value) return reading;
  if (value > addDays(today, MOST_DAYS_AHEAD))
    return problem(`is more than ${MOST_DAYS_AHEAD} days from now`);
  if (value < addDays(today, -MOST_DAYS_BACK)) return problem('is more than a year ago');
  if (value < addDays(today, -LATE_DAYS))
    return { value, note: `This was more than ${LATE_DAYS} days ago. The patient will still be contacted.` };
  return { value };
}

/** It records consent, so None, No and N/A refuse the row instead of counting as an empty cell. */
export function readCommunication(cell: string): Reading<NewPatient['CommunicationType']> {
  const word = foldText(cell);
  if (/^(voice|calls?|phone|telephone|(voice|phone)calls?)$/.test(word)) return { value: 'Voice' };
  if (/^(sms|txt|texts?|textmessages?|sms\/text|text\/sms)$/.test(word)) return { value: 'SMS' };
  return { problem: `${quoted(cell)} is neither Voice nor SMS. Write the one that the patient agreed to.` };
}

/** A spreadsheet takes an MRN for a number, and dresses it as one. */
export function readMrn(cell: string): Reading<string> {
  const text = cell.normalize('NFKC');
  if (/^\d{1,3}([,. ]\d{3})+$/.test(text)) return { value: text.replace(/\D/g, '') };
  return readScientific(text, 'MRN') ?? { value: text.replace(/^(\d+)[.,]0+$/, '$1') };
}

/** Under Date of Death or Deceased, a yes or a date tells of one. */
export const tellsOfDeath = (kind: Kind | null, cell: string, today: string) =>
  kind === 'Died'
    ? readYesNo(cell).value || saysDied(cell) || (parseWrittenDate(cell, 'undecided', today) ?? '') > '1901'
    : (kind === 'DischargeTo' || kind === 'Status') && saysDied(cell);

export const readNotes = (cell: string): Reading<string> => ({
  value: `<p>${cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`,
});
