import { type Channel, type ChannelSummary, type DeliveryResult, workbookName } from '@hearthline/shared-api';
import type { AccountTx, Database } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import type { Sheet } from '../../../core/http/xlsx-download';
import { recordAudit } from '../../audit';
import { readAccount, typeLabelsOf } from '../../identity';
import type { Occurrence } from '../../scheduling';
import { listChannelResults, readResultsAfter, summarizeResults } from '../event-results';
import { timeCell } from './cells';
import { resultColumns } from './result-columns';

const BATCH = 1000;
/** A list of up to this many is read at once, and can therefore go by name. */
const LONGEST_BY_NAME = 3000;

const COUNTS = [
  ['Messages Sent', 'MessagesSent'],
  ['Messages Failed', 'MessagesFailed'],
  ['Duplicate', 'Duplicate'],
  ['Skipped', 'Skipped'],
  ['Waiting', 'Waiting'],
  ['Unknown', 'Unknown'],
] as const;
const totalOf = (summary?: ChannelSummary) => COUNTS.reduce((sum, [, key]) => sum + (summary?.[key] ?? 0), 0);

/** Each batch has a transaction of its own, so a slow download holds up nothing. */
async function* readResults(
  database: Database,
  actor: Actor,
  occurrence: Occurrence,
  channel: Channel,
  total: number,
) {
  const read = (work: (tx: AccountTx) => Promise<DeliveryResult[]>) => database.asUser(actor, work);
  if (total <= LONGEST_BY_NAME)
    return yield* await read((tx) => listChannelResults(tx, occurrence, channel, { perpage: total }));
  let last: DeliveryResult | undefined;
  do {
    const batch = await read((tx) => readResultsAfter(tx, occurrence, channel, { last, limit: BATCH }));
    yield* batch;
    last = batch[BATCH - 1];
  } while (last);
}

/** Audits the export and gives its sheets, whose rows are read after `tx` has ended. */
export async function exportResults(tx: AccountTx, database: Database, actor: Actor, occurrence: Occurrence) {
  const { event, local_date: date, due_at } = occurrence;
  const account = await readAccount(tx);
  const zone = account.time_zone;
  const typeNames = typeLabelsOf(account);
  const summaries = await summarizeResults(tx, occurrence);
  const rows = summaries.reduce((sum, summary) => sum + totalOf(summary), 0);
  await recordAudit(tx, actor, {
    action: 'results.exported',
    subject: event.id,
    details: { name: event.name, date, rows },
  });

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
      timeCell(tx.now, zone),
      zone,
    ]),
  };

  function channelSheet(channel: Channel): Sheet {
    const columns = resultColumns(channel, zone, typeNames);
    const total = totalOf(summaries.find(({ Channel }) => Channel === channel));
    async function* cells() {
      for await (const row of readResults(database, actor, occurrence, channel, total))
        yield columns.map(([, , cell]) => cell(row));
    }
    return { name: channel, columns: columns.map(([heading, width]) => [heading, width]), rows: cells() };
  }

  return {
    fileName: workbookName(event.name, date),
    sheets: [summary, ...(['Voice', 'Email', 'SMS'] as const).map(channelSheet)],
  };
}
