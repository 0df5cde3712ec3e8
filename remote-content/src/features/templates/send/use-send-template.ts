import { listTemplates } from '@hearthline/shared-api/content';
import { createEvents, type EventDraft, listCalendarEntries } from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import { toast, useWrite } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useNavigate } from 'react-router-dom';

const IN_DOUBT = 'We do not know whether it went through. Try again from here: it will not be sent twice.';

/** Every attempt carries the same key, so however often it is tried there is one event. */
export function useSendTemplate(onClose: () => void) {
  const write = useWrite({ refresh: [listCalendarEntries, listTemplates], handles: 'all', isFinal: true });
  const time = useAccountTime();
  const navigate = useNavigate();
  const maySeeResults = useGate({ permission: ['Calendar:Read', 'Reports:93'] });

  const send = (draft: EventDraft & { Name: string }) =>
    write.run(async (post) => {
      const [event] = await post(createEvents, { body: [draft] });
      if (!event) throw new Error('The server did not confirm the message.');
      toast.success(
        event.IsEmergency
          ? 'The emergency message is going out now.'
          : `Message successfully scheduled for one time on ${time.formatDateTime(`${event.StartDate}T${event.SendTime}`)}`,
      );
      if (maySeeResults) void navigate(`/events/${event.ID}/results/${event.StartDate}`);
      else onClose();
    });

  const { failure } = write;
  return {
    send,
    isSending: write.isBusy,
    problem: failure?.kind === 'in-doubt' ? IN_DOUBT : failure?.message,
  };
}
