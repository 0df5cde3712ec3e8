import { createEvents, type Event, listCalendarEntries, listEvents } from '@hearthline/shared-api';
import { callApi, isApiError, useRefresh } from '@hearthline/shared-auth';
import { newIdempotencyKey, showServerErrors, toast } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useRef, useState } from 'react';
import { type Attempt, cameFromEarlier } from './attempts';
import type { BroadcastForm } from './use-broadcast-form';

/** Sends one draft. Every attempt carries the same key, so however often it is tried there is one event. */
export function useSendBroadcast(form: BroadcastForm, onSent: (event: Event, isForLater: boolean) => void) {
  const time = useAccountTime();
  const refresh = useRefresh();
  const [idempotencyKey] = useState(newIdempotencyKey);
  /** The attempts whose fate is unknown, since the server never answered them. */
  const [inDoubt, setInDoubt] = useState<Attempt[]>([]);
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
      const isEarlier = cameFromEarlier(event, attempt, inDoubt);
      if (isEarlier)
        toast.error('Your earlier attempt had gone through, so the changes you made since were not sent.');
      else if (event.IsEmergency) toast.success('The emergency message is going out now.');
      else
        toast.success(
          `Broadcast successfully scheduled for one time on ${time.formatDateTime(`${event.StartDate}T${event.SendTime}`)}`,
        );
      void refresh(listCalendarEntries, listEvents);
      onSent(event, !attempt.SendNow && !isEarlier);
    } catch (error) {
      if (!isApiError(error) || error.status === 0 || error.status >= 500) setInDoubt([...inDoubt, attempt]);
      onFailed?.();
      setIsSending(false);
      showServerErrors(form, error);
      isBusy.current = false;
    }
  }

  return { send, isSending, isInDoubt: inDoubt.length > 0 };
}
