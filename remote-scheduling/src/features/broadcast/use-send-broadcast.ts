import { createEvents, type Event, listCalendarEntries, listEvents } from '@hearthline/shared-api';
import { callApi, isApiError, useRefresh } from '@hearthline/shared-auth';
import { newIdempotencyKey, showServerErrors, toast } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useRef, useState } from 'react';
import type { Attempt } from './attempts';
import type { BroadcastForm } from './use-broadcast-form';

/** Sends one draft. Every attempt carries the same key, so however often it is tried there is one event. */
export function useSendBroadcast(form: BroadcastForm, onSent: (event: Event, isForLater: boolean) => void) {
  const time = useAccountTime();
  const refresh = useRefresh();
  const [idempotencyKey] = useState(newIdempotencyKey);
  /** An attempt's fate is unknown, since the server never answered it. */
  const [isInDoubt, setInDoubt] = useState(false);
  const isBusy = useRef(false);
  const [isSending, setIsSending] = useState(false);

  /** Calls `onFailed` first, so that a dialog above the form can make way for the form's errors. */
  async function send(attempt: Attempt, onFailed?: () => void) {
    if (isBusy.current) return;
    isBusy.current = true;
    setIsSending(true);
    try {
      const [event] = await callApi(createEvents, { body: [attempt], idempotencyKey });
      if (!event) throw new Error('The server did not confirm the broadcast.');
      if (event.IsEmergency) toast.success('The emergency message is going out now.');
      else
        toast.success(
          `Broadcast successfully scheduled for one time on ${time.formatDateTime(`${event.StartDate}T${event.SendTime}`)}`,
        );
      void refresh(listCalendarEntries, listEvents);
      onSent(event, !attempt.SendNow);
    } catch (error) {
      if (!isApiError(error) || error.status === 0 || error.status >= 500) setInDoubt(true);
      onFailed?.();
      setIsSending(false);
      showServerErrors(form, error);
      isBusy.current = false;
    }
  }

  return { send, isSending, isInDoubt };
}
