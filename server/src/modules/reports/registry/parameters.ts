import { parseCalendarDate } from '@hearthline/shared-api';
import type { ReportRequest } from '@hearthline/shared-api/reports';
import moment from 'moment-timezone';
import { after, DAY, HOUR, MINUTE, SECOND } from '../../../core/clock';
import { badRequest } from '../../../core/http/refusal';
import { addDays, momentAt } from '../../../core/wall-clock';
import type { Asked, Report } from './report';

const keyOf = (name: string) => name.replace(/^@/, '').toLowerCase();
const TIME = /^(\S{10})(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?(\.\d{1,7})?(Z|[+-]\d\d:\d\d)?)?$/;

/** An end includes all of the day, minute or second that it names. */
function readMoment(name: string, text: string, zone: string, isEnd: boolean): Date {
  const [, date = '', time, seconds, , offset] = TIME.exec(text) ?? [];
  const day = parseCalendarDate(date);
  const refusal = badRequest(`${name} must be a real date, written yyyy-MM-dd or yyyy-MM-dd HH:mm:ss.`, name);
  if (!day || day < '1900' || day > '2200') throw refusal;
  if (!time) return momentAt(addDays(day, Number(isEnd)), '00:00', zone);
  const at = moment.tz(`${day}T${time}${seconds ?? ''}${offset ?? ''}`, zone);
  if (!at.isValid()) throw refusal;
  return after(at.toDate(), isEnd ? (seconds ? SECOND : MINUTE) : 0);
}

/** A report's parameters as they hold in one account's zone. */
export function readParameters(
  report: Report,
  given: ReportRequest['Parameters'],
  zone: string,
  now: Date,
): Pick<Asked, 'from' | 'until' | 'texts'> {
  const values = new Map(Object.entries(given).map(([name, value]) => [keyOf(name), value?.trim()]));
  const need = (name: string) => {
    const value = values.get(keyOf(name));
    if (!value) throw badRequest(`${report.name} needs the parameter ${name}.`, name);
    return value;
  };
  const texts = Object.fromEntries((report.texts ?? []).map((name) => [name, need(name)]));
  const ranges = [report.localRange, report.utcRange].filter((range) => range !== undefined);
  const range = ranges.find((names) => names.some((name) => values.get(keyOf(name)))) ?? ranges[0];
  if (!range) return { texts, from: now, until: now };

  const [start, end] = range;
  const clock = range === report.utcRange ? 'UTC' : zone;
  const from = readMoment(start, need(start), clock, false);
  const until = readMoment(end, need(end), clock, true);
  if (until <= from) throw badRequest(`The range is reversed: ${end} is before ${start}.`, end);
  const { mostDays = 366 } = report;
  if (until > after(from, mostDays * DAY + HOUR))
    throw badRequest(`The range is too long: ${report.title} covers at most ${mostDays} days.`, end);
  return { texts, from, until };
}
