import { createEvents, type Event, listCalendarEntries, listEvents } from '@hearthline/shared-api/events';
import { showServerErrors, toast, useWrite } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import type { Attempt } from './attempts';
import type { BroadcastForm } from './use-broadcast-form';

/** Sends one draft. Every attempt carries the same key, so however often it is tried there is one event. */
export function useSendBroadcast(form: BroadcastForm, onSent: (event: Event, isForLater: boolean) => void) {
  const time = useAccountTime();
  const write = useWrite({ refresh: [listCalendarEntries, listEvents], handles: 'all', isFinal: true });

  /** A refusal of some field calls `onRefused`, so that a dialog above the form can make way for its errors. */
  async function send(attempt: Attempt, onRefused?: () => void) {
    const { failure } = await write.run(async (post) => {
      const [event] = await post(createEvents, { body: [attempt] });
      if (!event) throw new Error('The server did not confirm the broadcast.');
      if (event.IsEmergency) toast.success('The emergency message is going out now.');
      else
        toast.success(
          `Broadcast successfully scheduled for one time on ${time.formatDateTime(`${event.StartDate}T${event.SendTime}`)}`,
        );
      onSent(event, !attempt.SendNow);
    });
    if (!failure) return;
    // Otherwise the dialog stays: the form's own button would send an emergency, or one for later, as an ordinary text now.
    if (Object.keys(failure.fields).length > 0) onRefused?.();
    showServerErrors(form, failure.error);
  }

  return { send, isSending: write.isBusy, isInDoubt: write.isInDoubt };
}
