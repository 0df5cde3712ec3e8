import type { ReportRow } from '@hearthline/shared-api/reports';
import type { Model } from '../model/model';
import { isDead, names } from '../model/people';
import { dayOf } from '../model/time';
import { assertSame, Violation } from '../violation';
import type { Traffic } from '../world/carrier-log';
import type { User } from '../world/user';

export type DatedTraffic = Traffic & { day: string };

/** Far enough back for any life. */
const DAYS_BACK = 90;

export async function runReport(model: Model, reader: User, ReportName: string): Promise<ReportRow[]> {
  const Parameters = { startDate: dayOf(model.now - DAYS_BACK * 86_400_000), endDate: dayOf(model.now) };
  return (await reader.post<{ Results: ReportRow[] }>('/report', { ReportName, Parameters })).Results;
}

/** Invariant 4: the message report has each text and call of the carrier's log once, and usage counts it on its day. */
export async function checkMessageReports(model: Model, reader: User, log: DatedTraffic[]): Promise<void> {
  const rows = await runReport(model, reader, 'MessageReport');
  const hasLeft = ({ Status }: ReportRow) =>
    !['Queued', 'Held', 'Sending', 'Skipped', 'Duplicate'].includes(String(Status));
  for (const channel of ['SMS', 'Voice'] as const) {
    const logged = log
      .filter((one) => one.channel === channel)
      .map(({ destination, day }) => `${destination} on ${day}`);
    const shown = rows
      .filter((row) => row.Channel === channel && hasLeft(row))
      .map(({ PhoneNumber, SentAt }) => `${PhoneNumber} on ${String(SentAt).slice(0, 10)}`);
    for (const message of new Set([...logged, ...shown])) {
      const count = (list: string[]) => list.filter((one) => one === message).length;
      assertSame(4, `The message report's count of ${channel} to ${message}`, count(shown), count(logged));
    }
  }

  const usage = await runReport(model, reader, 'SystemUsage');
  for (const { Date: day, Texts, Emails } of usage) {
    const count = (fate: string) => log.filter((one) => one.day === day && one.fate === fate).length;
    assertSame(
      4,
      `The usage report's texts and mails of ${day}`,
      [Texts, Emails],
      [count('Delivered'), count('Sent')],
    );
  }
}

/** Invariant 3: the report of replies names each text after those who had its number when it came. */
export async function checkReplyReport(model: Model, reader: User): Promise<void> {
  const rows = await runReport(model, reader, 'TextReplies');
  for (const { mark, owners } of model.texts) {
    const own = rows.filter(({ MessageContent }) => String(MessageContent).includes(`(${mark})`));
    assertSame(3, `The number of times that the report of replies has ${mark}`, own.length, 1);
    const shown = String(own[0]?.ProfileName);
    const isWrong = model.people.some((person) =>
      shown.includes(person.key)
        ? owners.length > 0 && !owners.includes(person)
        : owners.includes(person) && !isDead(person) && person.gone !== 'Deleted',
    );
    if (isWrong)
      throw new Violation(3, `The report of replies gives ${mark} of ${names(owners)} to "${shown}".`);
  }
}
