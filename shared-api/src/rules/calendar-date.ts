import * as v from 'valibot';

/** A real day as yyyy-MM-dd, from that form, MM-dd-yyyy or an ISO date and time; otherwise null. */
export function parseCalendarDate(text: string): string | null {
  const iso = text.replace(/^(\d\d)-(\d\d)-(\d{4})$/, '$3-$1-$2');
  const day = /^(\d{4}-\d\d-\d\d)(?:T.*)?$/.exec(iso)?.[1];
  if (!day || day.startsWith('0000')) return null;
  const date = new Date(`${day}T00:00:00Z`);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(day) ? day : null;
}

export function calendarDate(name: string) {
  const message = `${name} must be a real date, written yyyy-MM-dd`;
  return v.pipe(
    v.string(message),
    v.check((text) => parseCalendarDate(text) !== null, message),
    v.transform((text) => parseCalendarDate(text) ?? text),
  );
}

/** A time of day on the 24-hour clock. The result is HH:mm. */
export function timeOfDay(name: string) {
  const message = `${name} must be a time of day, written HH:mm`;
  return v.pipe(
    v.string(message),
    v.regex(/^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?$/, message),
    v.transform((text) => text.slice(0, 5)),
  );
}
