import { createEvents, type EventDraft, listCalendarEntries, listTemplates } from '@hearthline/shared-api';
import { callApi, isApiError, useGate, useRefresh } from '@hearthline/shared-auth';
import { newIdempotencyKey, toast } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';

const IN_DOUBT = 'We do not know whether it went through. Try again from here: it will not be sent twice.';

/** Every attempt carries the same key, so however often it is tried there is one event. */
export function useSendTemplate(onClose: () => void) {
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const isBusy = useRef(false);
  const time = useAccountTime();
  const refresh = useRefresh();
  const navigate = useNavigate();
  const maySeeResults = useGate({ permission: ['Calendar:Read', 'Reports:93'] });

  async function send(draft: EventDraft & { Name: string }): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setSending(true);
    try {
      const [event] = await callApi(createEvents, { body: [draft], idempotencyKey });
      if (!event) throw new Error('The server did not confirm the message.');
      toast.success(
        event.IsEmergency
          ? 'The emergency message is going out now.'
          : `Message successfully scheduled for one time on ${time.formatDateTime(`${event.StartDate}T${event.SendTime}`)}`,
      );
      void refresh(listCalendarEntries, listTemplates);
      if (maySeeResults) void navigate(`/events/${event.ID}/results/${event.StartDate}`);
      else onClose();
    } catch (error) {
      setProblem(isApiError(error) && error.status >= 400 && error.status < 500 ? error.message : IN_DOUBT);
      setSending(false);
      isBusy.current = false;
    }
  }

  return { send, isSending, problem };
}
