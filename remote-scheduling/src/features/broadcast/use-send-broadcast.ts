import {
  type Broadcast,
  createEvents,
  type Event,
  eventForBroadcast,
  listCalendarEntries,
} from '@hearthline/shared-api';
import { callApi, isApiError, useRefresh } from '@hearthline/shared-auth';
import { newIdempotencyKey, showServerErrors, toast } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useRef, useState } from 'react';
import type { BroadcastForm } from './use-broadcast-form';

function gistOf(event: Event | ReturnType<typeof eventForBroadcast>): string {
  const { GroupIds, ProfileIds, IncludeFamilies, SMSContent, VoiceContent, EmailContent } = event;
  return JSON.stringify([
    GroupIds.toSorted(),
    ProfileIds.toSorted(),
    IncludeFamilies,
    SMSContent?.Content,
    VoiceContent?.Content,
    EmailContent?.Subject,
    EmailContent?.Content,
  ]);
}

/** Sends one draft. Every attempt carries the same key, so however often it is tried there is one event. */
export function useSendBroadcast(form: BroadcastForm, onSent: (event: Event) => void) {
  const time = useAccountTime();
  const refresh = useRefresh();
  const [idempotencyKey] = useState(newIdempotencyKey);
  /** The attempts whose fate is unknown, since the server never answered them. */
  const [inDoubt, setInDoubt] = useState<string[]>([]);
  const isBusy = useRef(false);

  async function send(broadcast: Broadcast) {
    if (isBusy.current) return;
    isBusy.current = true;
    const draft = eventForBroadcast(broadcast, time.formatDate(Date.now()));
    try {
      const [event] = await callApi(createEvents, { body: [draft], idempotencyKey });
      if (!event) throw new Error('The server did not confirm the broadcast.');
      if (gistOf(event) !== gistOf(draft) && inDoubt.includes(gistOf(event)))
        toast.error('Your earlier attempt had gone through, so the changes you made since were not sent.');
      else
        toast.success(
          `Broadcast successfully scheduled for one time on ${time.formatDateTime(`${event.StartDate}T${event.SendTime}`)}`,
        );
      void refresh(listCalendarEntries);
      onSent(event);
    } catch (error) {
      if (!isApiError(error) || error.status === 0 || error.status >= 500)
        setInDoubt([...inDoubt, gistOf(draft)]);
      showServerErrors(form, error);
      isBusy.current = false;
    }
  }

  return { submit: form.handleSubmit(send), isInDoubt: inDoubt.length > 0 };
}
