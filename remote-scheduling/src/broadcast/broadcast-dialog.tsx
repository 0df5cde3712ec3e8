import {
  BROADCAST_CATEGORY,
  EmergencyConfirmation,
  isDate,
  isTime,
  useMessageForm,
  useSendFlow,
} from '@hearthline/shared-messages';
import { Button, Dialog } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Send } from 'lucide-react';
import { useRef, useState } from 'react';
import { usualTime } from '../events/time-fields';
import { BroadcastBar, NOW } from './broadcast-bar';
import { BroadcastFields } from './broadcast-fields';
import { ScheduleDialog } from './schedule-dialog';
import { NO_WORDS } from './starter';

/** One draft: mounting it starts the draft, and `onClose` asks to end it. */
export function BroadcastDialog({ onClose }: { onClose: () => void }) {
  const form = useMessageForm({
    start: { Category: BROADCAST_CATEGORY, plain: NO_WORDS },
    leavingTitle: 'Broadcast Changes',
  });
  const flow = useSendFlow(form, { noun: 'Broadcast', onClose });
  const time = useAccountTime();
  const body = useRef<HTMLDivElement>(null);
  const [isScheduling, setScheduling] = useState(false);
  const { isBusy } = flow;

  function schedule() {
    if (!flow.isReady(NOW)) return;
    const { StartDate, SendTime } = form.values;
    const isToCome =
      isDate(StartDate) && isTime(SendTime) && time.at(`${StartDate}T${SendTime}`).isAfter(Date.now());
    // The time of an attempt without a verdict stays even if it has passed, so that the next is the same request.
    if (!isToCome && !(flow.isInDoubt && StartDate)) form.change(usualTime(time));
    setScheduling(true);
  }

  async function close() {
    if (!isBusy && (await form.confirmLeaving())) onClose();
  }

  return (
    <Dialog
      open
      onClose={close}
      size="xl"
      title="New Broadcast"
      initialFocus={() => body.current?.querySelector('textarea') ?? null}
      footer={
        <BroadcastBar flow={flow} forecastOf={NOW} isCovered={isScheduling}>
          <Button variant="outline" onClick={close} disabled={isBusy}>
            Cancel
          </Button>
          <Button variant="outline" onClick={schedule} disabled={isBusy}>
            {'Schedule & Send'}
          </Button>
          <Button onClick={() => flow.submit(NOW)} loading={isBusy} loadingText="Sending">
            <Send aria-hidden /> Send Now
          </Button>
        </BroadcastBar>
      }
    >
      <div ref={body}>
        <BroadcastFields form={form} />
      </div>
      <EmergencyConfirmation flow={flow} />
      {isScheduling && <ScheduleDialog flow={flow} onClose={() => setScheduling(false)} />}
    </Dialog>
  );
}
