import { parseCalendarDate } from '@hearthline/shared-api';
import { CHANNELS, SEE_EVENTS } from '@hearthline/shared-api/events';
import * as api from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import { badRequest } from '../../../core/http/refusal';
import { type Route, route, routeWithoutTransaction } from '../../../core/http/route';
import { xlsxDownload } from '../../../core/http/xlsx-download';
import { readOccurrence } from '../../scheduling';
import { exportResults } from '../export/export-results';
import { bulkReader, readerFor } from '../short-reads';
import type { AccountTx } from '../tables';
import { listResults, searchResults } from './find-results';
import { summarizeResults } from './summary';

function occurrenceAt(tx: AccountTx, { id, yyyy, MM, dd }: Record<'id' | 'yyyy' | 'MM' | 'dd', number>) {
  const given = [yyyy, MM, dd].map((part) => String(part).padStart(2, '0')).join('-');
  if (!parseCalendarDate(given)) throw badRequest(`${given} is not a real date.`);
  return readOccurrence(tx, id, given);
}

export const resultRoutes = ({ database }: Context): Route[] => [
  route(api.getResultSummary, SEE_EVENTS, async ({ tx, params }) =>
    summarizeResults(tx, await occurrenceAt(tx, params)),
  ),
  route(api.getEventSummary, SEE_EVENTS, async ({ tx, params }) =>
    summarizeResults(tx, await readOccurrence(tx, params.id, params.date)),
  ),
  routeWithoutTransaction(api.exportEventResults, SEE_EVENTS, async ({ actor, params, reply }) => {
    const read = bulkReader(database, actor);
    const { fileName, sheets } = await exportResults(
      read,
      actor,
      await read((tx) => occurrenceAt(tx, params)),
    );
    return xlsxDownload(reply, fileName, sheets);
  }),
  ...CHANNELS.flatMap((channel) => [
    routeWithoutTransaction(api.listResults[channel], SEE_EVENTS, async ({ actor, params, query }) => {
      const read = readerFor(database, actor, query);
      return listResults(read, await read((tx) => occurrenceAt(tx, params)), channel, query);
    }),
    routeWithoutTransaction(api.searchResults[channel], SEE_EVENTS, async ({ actor, params, query }) => {
      const read = readerFor(database, actor, query);
      return searchResults(read, await read((tx) => occurrenceAt(tx, params)), channel, query);
    }),
  ]),
];
