import { parseCalendarDate } from '@hearthline/shared-api';
import { REPORT_CONTEXTS, type ReportDetail, type ReportRequest } from '@hearthline/shared-api/reports';
import type { AccountTime } from '@hearthline/shared-ui/time';
import * as v from 'valibot';

/** What a report's form holds. Dates and times are the account's. */
export interface Criteria {
  context: ReportRequest['ContextType'];
  start: string;
  startTime: string;
  end: string;
  endTime: string;
  /** By the names in `RequiredTexts`. */
  texts: Record<string, string | undefined>;
}

export const WHOLE_DAYS = { startTime: '00:00', endTime: '23:59' };

export const hasPeriod = (report: ReportDetail) => Boolean(report.LocalRange ?? report.UtcRange);
export const labelOf = (parameter: string) => parameter.replace(/^@?(.)/, (_, first) => first.toUpperCase());

const filled = (label: string) => v.pipe(v.string(), v.trim(), v.nonEmpty(`${label} is required`));
const day = (label: string) =>
  v.pipe(
    filled(label),
    v.check((text) => parseCalendarDate(text) === text, 'Invalid Date'),
  );
const time = (label: string) => v.pipe(filled(label), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Invalid Time'));

export function criteriaSchema(report: ReportDetail): v.GenericSchema<Criteria, Criteria> {
  const rest = {
    context: v.picklist(REPORT_CONTEXTS),
    texts: v.object(
      Object.fromEntries(report.RequiredTexts.map((name) => [name, v.optional(filled(labelOf(name)), '')])),
    ),
  };
  if (!hasPeriod(report))
    return v.object({
      ...rest,
      start: v.string(),
      startTime: v.string(),
      end: v.string(),
      endTime: v.string(),
    });
  return v.pipe(
    v.object({
      ...rest,
      start: day('Start Date'),
      startTime: time('Start Time'),
      end: day('End Date'),
      endTime: time('End Time'),
    }),
    v.forward(
      v.check(
        ({ start, startTime, end, endTime }) =>
          parseCalendarDate(start) === null || `${start} ${startTime}` <= `${end} ${endTime}`,
        'The end is before the start',
      ),
      ['end'],
    ),
  );
}

/** Nothing when the address asks for no run. Scheduled reports mail such addresses, so their keys must stay. */
export function readAddress(params: URLSearchParams, report: ReportDetail): Criteria | undefined {
  if (!['context', 'start', 'end'].some((key) => params.has(key))) return undefined;
  const date = (key: string) => parseCalendarDate(params.get(key) ?? '') ?? params.get(key) ?? '';
  return {
    context: params.get('context')?.toLowerCase() === 'organization' ? 'Organization' : 'Account',
    start: date('start'),
    startTime: params.get('startTime') ?? WHOLE_DAYS.startTime,
    end: date('end'),
    endTime: params.get('endTime') ?? WHOLE_DAYS.endTime,
    texts: Object.fromEntries(report.RequiredTexts.map((name) => [name, params.get(name) ?? ''])),
  };
}

export function toAddress({ start, startTime, end, endTime, texts }: Criteria, report: ReportDetail) {
  if (!hasPeriod(report)) return texts;
  return {
    ...texts,
    start,
    end,
    startTime: startTime === WHOLE_DAYS.startTime ? null : startTime,
    endTime: endTime === WHOLE_DAYS.endTime ? null : endTime,
  };
}

export function toRequest(criteria: Criteria, report: ReportDetail, { at }: AccountTime): ReportRequest {
  const start = `${criteria.start} ${criteria.startTime}:00`;
  const end = `${criteria.end} ${criteria.endTime}:59`;
  const utc = (local: string) => at(local).utc().format('YYYY-MM-DD HH:mm:ss');
  const { LocalRange, UtcRange } = report;
  return {
    ReportName: report.Name,
    ContextType: criteria.context,
    Parameters: {
      ...Object.fromEntries(report.RequiredTexts.map((name) => [name, criteria.texts[name] ?? ''])),
      ...(LocalRange && { [LocalRange[0]]: start, [LocalRange[1]]: end }),
      ...(UtcRange && { [UtcRange[0]]: utc(start), [UtcRange[1]]: utc(end) }),
    },
  };
}
