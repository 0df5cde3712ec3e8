import { formatPhone } from '@hearthline/shared-api';
import {
  CHANNEL_MESSAGES,
  listPausedChannels,
  type PausedChannel,
  resumeChannel,
} from '@hearthline/shared-api/delivery';
import { useGate } from '@hearthline/shared-auth';
import { Button, Dialog, Notice, Stack, Text, toast, useWrite } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';

function Pause({ pause: { Channel, Sender, Reason, PausedAt, RetryAt, Waiting } }: { pause: PausedChannel }) {
  const time = useAccountTime();
  const write = useWrite({ refresh: [listPausedChannels] });
  const isAdmin = useGate({ role: 'Admin' });
  const messages = CHANNEL_MESSAGES[Channel];

  const resume = () =>
    write.run(async (send) => {
      await send(resumeChannel, { body: { Channel } });
      toast.success(`${messages} are being sent again.`);
    });

  return (
    <Stack gap="2" align="start">
      <Notice
        status="error"
        w="full"
        title={`${messages}${Sender ? ` from ${formatPhone(Sender)}` : ''}, since ${time.formatDateTime(PausedAt)}`}
      >
        {Reason}
      </Notice>
      <Text>
        {Waiting === 1 ? '1 message is' : `${Waiting.toLocaleString('en-US')} messages are`} waiting.{' '}
        {RetryAt && `Hearthline tries again by itself at ${time.formatTime(RetryAt)}. `}
        {isAdmin ? 'Resume once the cause is mended.' : 'An Admin can resume once the cause is mended.'}
      </Text>
      {isAdmin && (
        <Button size="sm" loading={write.isBusy} onClick={resume}>
          Resume {messages.toLowerCase()}
        </Button>
      )}
    </Stack>
  );
}

interface PausedChannelsDialogProps {
  title: string;
  pauses: PausedChannel[];
  onClose: () => void;
}

export function PausedChannelsDialog({ title, pauses, onClose }: PausedChannelsDialogProps) {
  return (
    <Dialog
      open
      onClose={onClose}
      title={title}
      description="Messages wait for up to 24 hours, and emergencies are still tried."
    >
      <Stack gap="6" pb="2">
        {pauses.map((pause) => (
          <Pause key={`${pause.Channel} ${pause.Sender}`} pause={pause} />
        ))}
      </Stack>
    </Dialog>
  );
}
