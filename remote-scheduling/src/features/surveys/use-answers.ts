import { getOccurrence, getSurveyAnswers } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import { pollEvery } from '@hearthline/shared-ui';
import { useState } from 'react';

const WHILE_OPEN_MS = 3000;
const WHILE_FAR_OFF_MS = 30_000;

/** An occurrence and its answers, kept up to date until no more can come. */
export function useAnswers(id: string, date: string) {
  const params = { id, date };
  const [paces, setPaces] = useState({ occurrence: 0, answers: 0 });
  const occurrence = useApi(getOccurrence, { params }, pollEvery(paces.occurrence));
  const answers = useApi(getSurveyAnswers, { params }, pollEvery(paces.answers));

  const { OccurrenceStatus: status, SecondsUntilDue = 0 } = occurrence.data ?? {};
  const isScheduled = status === 'Scheduled';
  // Messages that are held for quiet hours have not left, so nothing is open yet.
  const isLive =
    isScheduled || answers.data?.IsOpen || (status === 'Started' && !answers.data?.ClosesDateUTC);
  const pace = SecondsUntilDue > 60 ? WHILE_FAR_OFF_MS : WHILE_OPEN_MS;
  const wanted = { occurrence: isScheduled ? pace : 0, answers: isLive ? pace : 0 };
  if (wanted.occurrence !== paces.occurrence || wanted.answers !== paces.answers) setPaces(wanted);

  return {
    occurrence: occurrence.data,
    answers: answers.data,
    load: {
      data: occurrence.data && answers.data,
      error: occurrence.error ?? answers.error,
      mutate: () => Promise.all([occurrence.mutate(), answers.mutate()]),
    },
  };
}
