import {
  type Broadcast,
  createEvents,
  type Event,
  eventForBroadcast,
  listCalendarEntries,
} from '@hearthline/shared-api';
import { callApi, isApiError, useActiveSession, useRefresh } from '@hearthline/shared-auth';
import { newIdempotencyKey, showServerErrors, toast } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useRef, useState } from 'react';
import type { BroadcastForm } from './use-broadcast-form';

type Draft = ReturnType<typeof eventForBroadcast>;

function gistOf(event: Event | Draft): string {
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
  const [isSending, setIsSending] = useState(false);
  /** The emergency that waits to be confirmed. */
  const [emergency, setEmergency] = useState<Draft>();
  const hasLine = Boolean(useActiveSession().info.AccountDetail.PhoneNumber);
  const draftOf = (broadcast: Broadcast, isEmergency: boolean) =>
    eventForBroadcast(broadcast, time.formatDate(Date.now()), isEmergency);

  async function send(draft: Draft) {
    if (isBusy.current) return;
    isBusy.current = true;
    setIsSending(true);
    try {
      const [event] = await callApi(createEvents, { body: [draft], idempotencyKey });
      if (!event) throw new Error('The server did not confirm the broadcast.');
      if (gistOf(event) !== gistOf(draft) && inDoubt.includes(gistOf(event)))
        toast.error('Your earlier attempt had gone through, so the changes you made since were not sent.');
      else if (event.IsEmergency) toast.success('The emergency message is going out now.');
      else
        toast.success(
          `Broadcast successfully scheduled for one time on ${time.formatDateTime(`${event.StartDate}T${event.SendTime}`)}`,
        );
      void refresh(listCalendarEntries);
      onSent(event);
    } catch (error) {
      if (!isApiError(error) || error.status === 0 || error.status >= 500)
        setInDoubt([...inDoubt, gistOf(draft)]);
      setEmergency(undefined);
      setIsSending(false);
      showServerErrors(form, error);
      isBusy.current = false;
    }
  }

  function askAboutEmergency() {
    // An emergency uses every channel, so nobody is held up to choose one.
    if (form.getValues('Channels').length === 0) form.setValue('Channels', [hasLine ? 'SMS' : 'Email']);
    return form.handleSubmit((broadcast) => setEmergency(draftOf(broadcast, true)))();
  }

  return {
    submit: () => form.handleSubmit((broadcast) => send(draftOf(broadcast, false)))(),
    askAboutEmergency,
    confirmation: emergency && {
      draft: emergency,
      onConfirm: () => send(emergency),
      onClose: () => setEmergency(undefined),
    },
    isSending,
    isInDoubt: inDoubt.length > 0,
  };
}
