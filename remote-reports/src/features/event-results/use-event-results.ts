import { type Channel, getOccurrence } from '@hearthline/shared-api/events';
import {
  type ChannelSummary,
  DELIVERY_STATUSES,
  getResultSummary,
  searchResults,
} from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import { CHANNEL_ICONS, pollEvery, useLoadFailure } from '@hearthline/shared-ui';
import { useEffect, useState } from 'react';
import { paceFor, pageIn, searchIn } from '../../paging/use-paging';
import { totalOf } from './channel-card';

const WHILE_SENDING_MS = 1500;
const AFTERWARDS_MS = 5000;
/** Carriers report on a message for some minutes after it has left. */
const LATE_REPORTS_MS = 10 * 60_000;

const PER_PAGE = 25;

const CHANNEL_ORDER = Object.keys(CHANNEL_ICONS);

const isUnfinished = ({ Status }: ChannelSummary) => Status === 'Scheduled' || Status === 'Sending';

export const resultsQuery = (address: URLSearchParams) => ({
  search: searchIn(address),
  status: DELIVERY_STATUSES.find((one) => one === address.get('status')),
  page: pageIn(address),
  perpage: PER_PAGE,
});

/** An occurrence with its counts and a page of one channel's rows, kept up to date while anything may still change. */
export function useEventResults(id: string, date: string, address: URLSearchParams) {
  const [yyyy = '', MM = '', dd = ''] = date.split('-');
  const params = { id, yyyy, MM, dd };
  const [pace, setPace] = useState(WHILE_SENDING_MS);

  const occurrence = useApi(getOccurrence, { params: { id, date } });
  const summary = useApi(getResultSummary, { params }, pollEvery(pace));
  const summaries = summary.data?.toSorted(
    (a, b) => CHANNEL_ORDER.indexOf(a.Channel) - CHANNEL_ORDER.indexOf(b.Channel),
  );
  const shown = summaries?.find(({ Channel }) => Channel === address.get('channel')) ?? summaries?.[0];
  const channel: Channel | undefined = shown?.Channel;
  const results = useApi(
    searchResults[channel ?? 'SMS'],
    channel ? { params, query: resultsQuery(address) } : null,
    {
      ...pollEvery(paceFor(pace, shown && totalOf(shown))),
      keepPreviousData: true,
    },
  );
  // The page before stays while the next one loads, but never under another channel's name.
  const [loadedChannel, setLoadedChannel] = useState(channel);
  if (loadedChannel !== channel && !results.isLoading && !results.error) setLoadedChannel(channel);
  useLoadFailure(results);

  const isRunning = summaries?.some(isUnfinished) ?? true;
  const isFarOff = Date.parse(occurrence.data?.SendDateTimeUtc ?? '') - Date.now() > LATE_REPORTS_MS;
  const reloadResults = results.mutate;
  useEffect(() => {
    setPace(isRunning && !isFarOff ? WHILE_SENDING_MS : AFTERWARDS_MS);
    if (isRunning) return;
    // The rows may be a poll behind the counts that just said "complete".
    void reloadResults();
    const timer = setTimeout(() => setPace(0), LATE_REPORTS_MS);
    return () => clearTimeout(timer);
  }, [isRunning, isFarOff, reloadResults]);

  return {
    occurrence: occurrence.data,
    summaries,
    channel,
    results: {
      data: loadedChannel === channel ? results.data : undefined,
      error: results.error,
      mutate: results.mutate,
    },
    load: {
      data: occurrence.data && summaries,
      error: occurrence.error ?? summary.error,
      mutate: () => Promise.all([occurrence.mutate(), summary.mutate()]),
    },
  };
}
