import { getReach, type PersonReach, type ReachQuery, SHOWN_OUTCOMES } from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import { pollEvery } from '@hearthline/shared-ui';
import { useEffect, useRef, useState } from 'react';
import { paceFor, pageIn, searchIn } from '../../../paging/use-paging';

const WHILE_WAITING_MS = 2000;
/** Answers come in for hours, and colleagues may be working through the same call list. */
const AFTERWARDS_MS = 10_000;

export interface SendParams {
  id: string;
  date: string;
}

/** A whole community fits on one page. */
const BOARD_SIZE = 1000;

export const peopleQuery = (address: URLSearchParams, groupId?: number): ReachQuery => ({
  list: 'WorstFirst',
  search: searchIn(address, 'person'),
  outcome: SHOWN_OUTCOMES.find((one) => one === address.get('outcome')),
  page: pageIn(address, 'peoplePage'),
  perpage: BOARD_SIZE,
  groupId,
  brief: true,
});

export const callListQuery = (address: URLSearchParams): ReachQuery => ({
  list: 'CallList',
  search: searchIn(address, 'find'),
  page: pageIn(address, 'callPage'),
  perpage: 100,
});

export const nameOf = ({ FirstName, LastName }: PersonReach) => `${FirstName} ${LastName}`;

/** `progress` is anything that changes when the channels' counts do, so that the two never disagree for long. */
export function useReach(params: SendParams, query: ReachQuery, progress: string) {
  const [pace, setPace] = useState(AFTERWARDS_MS);
  const reach = useApi(getReach, { params, query }, { ...pollEvery(pace), keepPreviousData: true });
  const totals = reach.data?.Totals;
  const wanted = paceFor(totals?.Outcomes.Waiting ? WHILE_WAITING_MS : AFTERWARDS_MS, totals?.People);
  useEffect(() => setPace(wanted), [wanted]);
  const { mutate } = reach;
  // A large send has new failures at every count, and would be read without a pause.
  const isSmall = useRef(true);
  useEffect(() => void (isSmall.current = paceFor(WHILE_WAITING_MS, totals?.People) === WHILE_WAITING_MS));
  useEffect(() => {
    if (progress && isSmall.current) void mutate();
  }, [progress, mutate]);
  return reach;
}
