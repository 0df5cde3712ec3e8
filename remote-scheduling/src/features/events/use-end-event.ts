import {
  type CallInput,
  forecastRemoval,
  getEvent,
  listCalendarEntries,
  listEvents,
  listEventsOfType,
} from '@hearthline/shared-api';
import { callApi, useRefresh } from '@hearthline/shared-auth';
import { toast, useConfirm } from '@hearthline/shared-ui';
import { willBeKeptBack, withKeptBack } from './event-words';

interface Ending {
  /** The event, or one date of it. */
  of: CallInput<typeof forecastRemoval>;
  title: string;
  message: string;
  confirmLabel: string;
  end: () => Promise<{ KeptBack: number } | undefined>;
  done: string;
}

/** Stops or deletes once that is confirmed, and first says how many messages it will keep back. A stop also says how many it did. */
export function useEndEvent() {
  const confirm = useConfirm();
  const refresh = useRefresh();
  return async ({ of, title, message, confirmLabel, end, done }: Ending) => {
    // A count that cannot be read must not keep anybody from stopping a send.
    const forecast = await callApi(forecastRemoval, of).catch(() => undefined);
    const words = `${willBeKeptBack(forecast?.KeptBack)} ${message}`.trim();
    if (!(await confirm({ title, message: words, confirmLabel, destructive: true }))) return;
    await end().then((answer) => toast.success(withKeptBack(done, answer)), toast.error);
    await refresh(listEvents, listEventsOfType, getEvent, listCalendarEntries);
  };
}
