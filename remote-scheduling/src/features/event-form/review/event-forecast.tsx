import { validateEvent } from '@hearthline/shared-api/events';
import { SendForecast } from '@hearthline/shared-ui';
import * as v from 'valibot';
import { draftOf, isSeries, type StepProps } from '../event-values';
import { useNextDates } from './use-next-dates';

/** Who will get it. A series may have begun long ago, so its forecast is that of its next date. */
export function EventForecast({ values, change }: Pick<StepProps, 'values' | 'change'>) {
  const next = useNextDates(values).data?.Dates[0];
  if (isSeries(values) && !next) return null;
  const draft = draftOf(
    next && isSeries(values)
      ? { ...values, SendMode: 'Once', SendNow: false, StartDate: next.slice(0, 10) }
      : values,
  );
  return (
    v.safeParse(validateEvent.body, draft).success && (
      <SendForecast
        draft={draft}
        onIgnoreQuietHours={(IgnoresQuietHours) => change({ IgnoresQuietHours })}
        flex="1 1 16rem"
        px="2"
      />
    )
  );
}
