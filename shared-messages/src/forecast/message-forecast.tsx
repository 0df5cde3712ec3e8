import { blanksIn } from '@hearthline/shared-api/events';
import type { BoxProps } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import type { EventForm } from '../form/use-message-form';
import { useNextDates } from '../form/use-next-dates';
import { contentOf, draftOf, isSeries, type MessageValues } from '../values/message-values';
import { problemsOf } from '../values/problems';
import { ForecastView } from './forecast-view';
import { useForecast } from './use-forecast';

const TYPING_PAUSE_MS = 400;

/** Who would get it is worth knowing before it has a name, words or its blanks. */
function withStandIns(values: MessageValues): MessageValues {
  const { plain } = values;
  const unfilled = blanksIn(contentOf(values)).map((name) => [name, name]);
  return {
    ...values,
    Name: values.Name.trim() || 'Forecast',
    plain: plain && { ...plain, Content: plain.Content.trim() || 'Hello' },
    blanks: { ...values.blanks, ...Object.fromEntries(unfilled) },
  };
}

interface MessageForecastProps extends BoxProps {
  form: EventForm;
  /** What the button beside it will change as it sends. */
  changes?: Partial<MessageValues>;
}

/** Says what sending would do. A send never waits for it. A series' forecast is that of its next date. */
export function MessageForecast({ form, changes, ...rest }: MessageForecastProps) {
  const time = useAccountTime();
  const next = useNextDates(form).data?.Dates[0];
  const written = withStandIns({ ...form.values, ...changes });
  const values: MessageValues =
    isSeries(written) && next
      ? {
          ...written,
          SendMode: 'Once',
          SendNow: false,
          StartDate: next.slice(0, 10),
          SendTime: next.slice(11, 16),
        }
      : written;
  const isReady = !isSeries(values) && Object.keys(problemsOf(values, time.today())).length === 0;
  const state = useForecast(isReady ? draftOf(values, '') : undefined, TYPING_PAUSE_MS);
  if (isSeries(values)) return null;
  const quietHours = {
    isIgnored: values.IgnoresQuietHours,
    onChange: (IgnoresQuietHours: boolean) => form.change({ IgnoresQuietHours }),
  };
  return <ForecastView state={state} isEmergency={values.IsEmergency} quietHours={quietHours} {...rest} />;
}
