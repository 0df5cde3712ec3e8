import { getReach, type PersonReach } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { pollEvery } from '@hearthline/shared-ui';
import { useEffect, useState } from 'react';

const WHILE_WAITING_MS = 2000;
/** Answers come in for hours, and colleagues may be working through the same call list. */
const AFTERWARDS_MS = 10_000;

export interface SendParams {
  id: string;
  date: string;
}

/** Whom staff should still try: nothing reached them, nothing is on its way, and they are still with the community. */
export const isToCall = ({ Outcome, HasLeft }: PersonReach) =>
  !HasLeft && (Outcome === 'NotReached' || Outcome === 'NotTried');

export const nameOf = ({ FirstName, LastName }: PersonReach) => `${FirstName} ${LastName}`;

/** `progress` is anything that changes when the channels' counts do, so that the two never disagree for long. */
export function useReach(params: SendParams, progress: string) {
  const [pace, setPace] = useState(AFTERWARDS_MS);
  const reach = useApi(getReach, { params }, pollEvery(pace));
  const isWaiting = reach.data?.People.some(({ Outcome }) => Outcome === 'Waiting');
  useEffect(() => setPace(isWaiting ? WHILE_WAITING_MS : AFTERWARDS_MS), [isWaiting]);
  const { mutate } = reach;
  useEffect(() => {
    if (progress) void mutate();
  }, [progress, mutate]);
  return reach;
}
