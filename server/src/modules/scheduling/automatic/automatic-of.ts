import {
  AUTOMATIC_DATES,
  type AutomaticDate,
  COMPLIANCE_DAYS_BEFORE,
  isLifeDate,
  type NewEvent,
} from '@hearthline/shared-api/events';
import { badRequest } from '../../../core/http/refusal';
import type { Account } from '../../identity';
import type { Automatic } from '../tables';

/** By its code, or else by the longest label that the name holds. */
function dateNamedIn(name: string, account: Account): AutomaticDate | undefined {
  const labels = [...account.life_date_labels, ...account.compliance_labels];
  const code = /\b(LD[12]|CD[1-8])(?!\d\b)/i.exec(name)?.[1]?.toUpperCase();
  const named = AUTOMATIC_DATES.map((date, at) => ({ date, label: labels[at]?.toLowerCase() ?? '' }))
    .filter(({ date, label }) => (code ? date === code : label && name.toLowerCase().includes(label)))
    .sort((one, other) => other.label.length - one.label.length);
  return named[0]?.date;
}

export function watching(date: AutomaticDate, daysBefore?: readonly number[] | null): Automatic {
  if (isLifeDate(date)) return { date, daysBefore: [0] };
  if (daysBefore?.length === 0) throw badRequest('Choose at least one reminder.', 'DaysBefore');
  return { date, daysBefore: [...(daysBefore ?? COMPLIANCE_DAYS_BEFORE)] };
}

/** Which date an automatic event watches, and on which days before it the event fires. */
export function automaticOf(event: NewEvent, account: Account, earlier?: Automatic | null): Automatic {
  const date = event.AutomaticDate ?? earlier?.date ?? dateNamedIn(event.Name, account);
  if (!date)
    throw badRequest(
      'The event type is required: give AutomaticDate, LD1, LD2 or CD1 to CD8.',
      'AutomaticDate',
    );
  if (event.GroupIds.length === 0)
    throw badRequest('Please select at least one group to continue.', 'GroupIds');
  const named = COMPLIANCE_DAYS_BEFORE.filter((days) =>
    event.Name.match(days ? String(days) : /due\s*date/i),
  );
  const implied =
    earlier?.date === date ? earlier.daysBefore : !event.AutomaticDate && named.length > 0 ? named : null;
  return watching(date, event.DaysBefore ?? implied);
}
