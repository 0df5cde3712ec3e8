import {
  getOccurrence,
  listOnDemandMessages,
  type OnDemandMessage,
  REMOVE_EVENTS,
  SEE_EVENTS,
  SEND_EVENTS,
  takeOffTheLine,
} from '@hearthline/shared-api/events';
import { useApi, useGate } from '@hearthline/shared-auth';
import { pollEvery, toast, useConfirm, useWrite } from '@hearthline/shared-ui';
import { Pencil, PhoneOff } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { correctionPath } from './event-paths';

/** What callers can hear now, and what this user may do about a wrong message. */
export function useOnDemandLine(isWanted = true) {
  const [maySee, maySend, mayRemove] = [useGate(SEE_EVENTS), useGate(SEND_EVENTS), useGate(REMOVE_EVENTS)];
  const load = useApi(listOnDemandMessages, isWanted && maySee ? {} : null, pollEvery(30_000));
  const write = useWrite({ refresh: [listOnDemandMessages, getOccurrence], isPerItem: true });
  const confirm = useConfirm();
  const navigate = useNavigate();

  async function takeOff({ EventId: id, OccurrenceDate: date, Name }: OnDemandMessage) {
    const isSure = await confirm({
      title: 'Take it off the On Demand line?',
      message: `Callers will no longer hear “${Name}”. Its calls, texts and e-mails are not called back.`,
      confirmLabel: 'Take It Off',
      destructive: true,
    });
    if (!isSure) return;
    const { isDone } = await write.run((send) => send(takeOffTheLine, { params: { id, date } }));
    if (isDone) toast.success('The message is off the On Demand line');
  }

  /** There are none for an occurrence that is not on the line. */
  function actionsFor(eventId: number, date: string | undefined) {
    const message = load.data?.find((one) => one.EventId === eventId && one.OccurrenceDate === date);
    if (!message) return [];
    const correct = () => navigate(correctionPath(eventId, message.OccurrenceDate));
    return [
      ...(maySend ? [{ label: 'Correct on the Line', icon: Pencil, choose: correct }] : []),
      ...(mayRemove ? [{ label: 'Take off the Line', icon: PhoneOff, choose: () => takeOff(message) }] : []),
    ];
  }

  return { load, maySee, actionsFor };
}
