import { cancelOccurrence, getOccurrence, listCalendarEntries } from '@hearthline/shared-api/events';
import { getReach, getResultSummary, searchResults } from '@hearthline/shared-api/reports';
import { usePermission } from '@hearthline/shared-auth';
import { Button, Flex, Text, toast, useConfirm, useWrite } from '@hearthline/shared-ui';
import { Ban } from 'lucide-react';
import { useEffect, useState } from 'react';

/** This close to its time, a send shows a countdown, and Cancel asks no question. */
const LAST_SECONDS = 120;

/** Counts down from the server's figure, since the browser's clock may be minutes out. */
function useCountdown(from: number): number {
  const [tick, setTick] = useState({ from, left: from });
  useEffect(() => {
    const end = Date.now() + from * 1000;
    const timer = setInterval(() => setTick({ from, left: Math.round((end - Date.now()) / 1000) }), 1000);
    return () => clearInterval(timer);
  }, [from]);
  return tick.from === from ? tick.left : from;
}

const messages = (count: number) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? 'message' : 'messages'}`;

interface CancelSendProps {
  params: { id: string; date: string };
  secondsUntilDue: number;
  hasStarted: boolean;
  waiting: number;
}

/** What is still to go, and the way to stop it. */
export function CancelSend({ params, secondsUntilDue, hasStarted, waiting }: CancelSendProps) {
  const mayCancel = usePermission('Calendar Announcement:Create');
  const confirm = useConfirm();
  const write = useWrite({
    refresh: [
      getOccurrence,
      getReach,
      getResultSummary,
      listCalendarEntries,
      ...Object.values(searchResults),
    ],
  });
  const left = useCountdown(secondsUntilDue);
  const isImminent = !hasStarted && left <= LAST_SECONDS;

  async function cancel() {
    const question = {
      title: 'Cancel this send?',
      message: hasStarted
        ? 'Whatever has not left stays unsent, of its resends too. Messages that have left cannot be called back.'
        : 'Nobody will get this message.',
      confirmLabel: 'Cancel Send',
      cancelLabel: hasStarted ? 'Keep Sending' : 'Keep It',
      destructive: true,
    };
    if (!isImminent && !(await confirm(question))) return;
    await write.run(async (send) => {
      const { KeptBack } = await send(cancelOccurrence, { params });
      toast.success(KeptBack > 0 ? `Cancelled. ${messages(KeptBack)} will not be sent.` : 'Cancelled.');
    });
  }

  function progress() {
    if (hasStarted) return `${messages(waiting)} still to go.`;
    if (!isImminent) return 'Nothing has been sent yet.';
    return left > 0
      ? `Sending starts in ${left} ${left === 1 ? 'second' : 'seconds'}.`
      : 'Sending is starting…';
  }

  return (
    <Flex layerStyle="surface" px="4" py="3" gap="3" align="center" justify="space-between" wrap="wrap">
      <Text role="timer" fontWeight="medium" fontVariantNumeric="tabular-nums">
        {progress()}
      </Text>
      {mayCancel && (
        <Button variant="outline" size="sm" onClick={cancel} loading={write.isBusy} loadingText="Cancelling">
          <Ban aria-hidden /> Cancel Send
        </Button>
      )}
    </Flex>
  );
}
