import type { CallInput } from '@hearthline/shared-api';
import {
  forecastRemoval,
  getEvent,
  listCalendarEntries,
  listEvents,
  listEventsOfType,
} from '@hearthline/shared-api/events';
import { callApi } from '@hearthline/shared-auth';
import { type Send, toast, useConfirm, useWrite } from '@hearthline/shared-ui';
import { willBeKeptBack, withKeptBack } from './event-words';

interface Ending {
  /** The event, or one date of it. */
  of: CallInput<typeof forecastRemoval>;
  title: string;
  message: string;
  confirmLabel: string;
  end: (send: Send) => Promise<{ KeptBack: number } | undefined>;
  done: string;
}

/** Stops or deletes once that is confirmed, and first says how many messages it will keep back. A stop also says how many it did. */
export function useEndEvent() {
  const confirm = useConfirm();
  const write = useWrite({
    refresh: [listEvents, listEventsOfType, getEvent, listCalendarEntries],
    isPerItem: true,
  });
  return async ({ of, title, message, confirmLabel, end, done }: Ending) => {
    // A count that cannot be read must not keep anybody from stopping a send.
    const forecast = await callApi(forecastRemoval, of).catch(() => undefined);
    const words = `${willBeKeptBack(forecast?.KeptBack)} ${message}`.trim();
    if (!(await confirm({ title, message: words, confirmLabel, destructive: true }))) return;
    await write.run(async (send) => toast.success(withKeptBack(done, await end(send))));
  };
}
