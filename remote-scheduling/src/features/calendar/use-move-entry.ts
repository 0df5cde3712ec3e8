import {
  type CalendarEntry,
  type EventDraft,
  getOccurrence,
  isAutomatic,
  updateOccurrence,
} from '@hearthline/shared-api/events';
import { toast, useConfirm } from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { useState } from 'react';
import { dayOf, droppedAt, IN_THE_PAST, inWords, keyOf, nowIn, paramsOf, timeOf } from './entry-times';
import { useChange } from './use-change';

/** Moves an entry to where it was dropped, once that is confirmed. Until it is saved, `moving` says where to draw it. */
export function useMoveEntry() {
  const time = useAccountClock();
  const confirm = useConfirm();
  const change = useChange();
  const [moving, setMoving] = useState<{ key: string; to: string }>();

  async function move(entry: CalendarEntry, drop: string) {
    const from = entry.EventSendDate;
    const to = droppedAt(from, drop);
    if (isAutomatic(entry.EventType) && dayOf(to) !== dayOf(from))
      return toast.error('An automatic message keeps its date. Only its time can change.');
    if (to <= nowIn(time)) return toast.error(IN_THE_PAST);

    const pending = { key: keyOf(entry), to };
    setMoving(pending);
    const isSeries = entry.SendMode === 'Schedule';
    const isConfirmed = await confirm({
      title: isSeries ? 'Move this occurrence?' : 'Move this event?',
      message: `“${entry.EventName}” will be sent on ${inWords(to)} instead of ${inWords(from)}.${isSeries ? ' The rest of the series stays as it is.' : ''}`,
      confirmLabel: 'Move',
    });
    if (isConfirmed)
      await change(
        async (send) => {
          const params = paramsOf(entry);
          const occurrence = await send(getOccurrence, { params });
          const body = { ...(occurrence as EventDraft), StartDate: dayOf(to), SendTime: timeOf(to) };
          await send(updateOccurrence, { params, body });
        },
        `Moved to ${inWords(to)}`,
      );
    setMoving((current) => (current === pending ? undefined : current));
  }

  return { moving, move };
}
