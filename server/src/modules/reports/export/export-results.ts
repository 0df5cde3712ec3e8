import type { Channel } from '@hearthline/shared-api/events';
import { type ChannelSummary, workbookName } from '@hearthline/shared-api/reports';
import type { Actor } from '../../../core/http/actor';
import type { Sheet } from '../../../core/http/xlsx-download';
import { recordAudit } from '../../audit';
import { readAccount, typeLabelsOf } from '../../identity';
import { type Occurrence, readFirstSend } from '../../scheduling';
import { collect } from '../listing';
import { letterText } from '../mail-text';
import { listMessages } from '../results/find-results';
import { createResultsReader } from '../results/read-results';
import { countStatuses, summarize } from '../results/summary';
import { inSlices, type Read } from '../short-reads';
import { timeCell } from './cells';
import { createPeopleReader, LONGEST_BY_NAME, peopleSheets } from './people-sheets';
import { resultColumns } from './result-columns';

const COUNTS = [
  ['Messages Sent', 'MessagesSent'],
  ['Messages Failed', 'MessagesFailed'],
  ['Duplicate', 'Duplicate'],
  ['Skipped', 'Skipped'],
  ['Waiting', 'Waiting'],
  ['Unknown', 'Unknown'],
] as const;
const totalOf = (summary?: ChannelSummary) => COUNTS.reduce((sum, [, key]) => sum + (summary?.[key] ?? 0), 0);

/** Audits the export and gives its sheets, whose rows are read as they are written. */
export async function exportResults(read: Read, actor: Actor, occurrence: Occurrence) {
  const { event, local_date: date, due_at } = occurrence;
  const counts = inSlices(read, occurrence.id, (tx, whom) => countStatuses(tx, occurrence, whom));
  const summaries = summarize(occurrence, await collect(counts));
  const rows = summaries.reduce((sum, summary) => sum + totalOf(summary), 0);
  const { account, now, first } = await read(async (tx) => {
    const details = { name: event.name, date, rows };
    await recordAudit(tx, actor, { action: 'results.exported', subject: event.id, details });
    return { account: await readAccount(tx), now: tx.now, first: await readFirstSend(tx, occurrence) };
  });
  const zone = account.time_zone;
  const typeNames = typeLabelsOf(account);
  const people = createPeopleReader(read, actor, first.id, occurrence.id);

  const summary: Sheet = {
    name: 'Summary',
    columns: [
      ['Event', 32],
      ['Send Time', 20],
      ['Channel', 10],
      ['Status', 12],
      ...COUNTS.map(([heading]): [string, number] => [heading, 16]),
      ['Total', 10],
      ['Exported', 20],
      ['Time Zone', 22],
    ],
    rows: summaries.map((one) => [
      event.name,
      timeCell(due_at, zone),
      one.Channel,
      one.Status,
      ...COUNTS.map(([, key]) => one[key]),
      totalOf(one),
      timeCell(now, zone),
      zone,
    ]),
  };

  function channelSheet(channel: Channel): Sheet {
    const columns = resultColumns(channel, zone, typeNames);
    const total = totalOf(summaries.find(({ Channel }) => Channel === channel));
    async function* cells() {
      const results = createResultsReader(read, occurrence, channel, letterText);
      const isShort = total <= LONGEST_BY_NAME;
      const messages = isShort
        ? results.of(await listMessages(read, occurrence, channel))
        : results.byProfileId();
      for await (const row of people.withOutcomes(messages)) yield columns.map(([, , cell]) => cell(row));
    }
    return { name: channel, columns: columns.map(([heading, width]) => [heading, width]), rows: cells() };
  }

  return {
    fileName: workbookName(event.name, date),
    sheets: [
      ...(await peopleSheets(people, zone, typeNames)),
      summary,
      ...(['Voice', 'Email', 'SMS'] as const).map(channelSheet),
    ],
  };
}
