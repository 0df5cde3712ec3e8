import { formatPhone } from '@hearthline/shared-api';
import {
  getStudioRecording,
  getStudioSession,
  startStudioSession,
  STUDIO_POLL_SECONDS,
  type StudioSession,
} from '@hearthline/shared-api/content';
import { useApi } from '@hearthline/shared-auth';
import { Box, Button, Dialog, Flex, Notice, Spinner, Stack, Text, useWrite } from '@hearthline/shared-ui';
import { Phone } from 'lucide-react';
import { useState } from 'react';

const PROGRESS = {
  Waiting: 'Waiting for your call. The pin lasts 15 minutes.',
  Recording: 'Recording. Press # when you have finished.',
  Recorded: 'Fetching your recording…',
};

interface StudioProps {
  disabled?: boolean;
  /** Gets the wav file in base64. */
  onRecorded: (data: string) => void;
}

/** Records by phone. */
export function Studio({ disabled, onRecorded }: StudioProps) {
  const [started, setStarted] = useState<StudioSession>();
  const write = useWrite();
  const input = started ? { params: { id: started.Id } } : null;
  // The poll carries on in a hidden tab, and after a lost connection.
  const retry = {
    shouldRetryOnError: ({ status }: { status: number }) => status === 0 || status >= 500,
    errorRetryInterval: 1000,
  };
  const poll = useApi(getStudioSession, input, {
    ...retry,
    refreshInterval: STUDIO_POLL_SECONDS * 1000,
    refreshWhenHidden: true,
  });
  const session = poll.data ?? started;
  const audio = useApi(getStudioRecording, session?.RecordingUrl ? input : null, {
    ...retry,
    onSuccess(data) {
      setStarted(undefined);
      onRecorded(data);
    },
  });
  const failure = poll.error ?? audio.error;

  const start = () => write.run((send) => send(startStudioSession).then(setStarted));
  const close = () => setStarted(undefined);
  return (
    <>
      <Button
        size="sm"
        variant="outline"
        disabled={disabled}
        loading={write.isBusy}
        onClick={() => void start()}
      >
        <Phone aria-hidden /> Record Message
      </Button>
      {session && (
        <Dialog
          open
          size="sm"
          title="Record Message"
          description="Call from any phone, and keep this window open."
          onClose={close}
          footer={
            <>
              <Button variant="outline" onClick={close}>
                Cancel
              </Button>
              {session.Status === 'Expired' && (
                <Button colorPalette="brand" loading={write.isBusy} onClick={() => void start()}>
                  Get a new pin
                </Button>
              )}
            </>
          }
        >
          {session.Status === 'Expired' ? (
            <Notice status="warning">This pin has expired.</Notice>
          ) : (
            <Stack gap="4">
              <Step name="1. Call" figure={formatPhone(session.PhoneNumber)} />
              <Step name="2. Enter the pin" figure={session.Pin} />
              <Text color="fg.muted">3. Speak after the tone, then press #.</Text>
              {failure ? (
                <Notice status="warning">{failure.message}</Notice>
              ) : (
                <Flex role="status" align="center" gap="2.5" p="3" bg="bg.subtle" borderRadius="l2">
                  <Spinner size="sm" color="brand.600" /> {PROGRESS[session.Status]}
                </Flex>
              )}
            </Stack>
          )}
        </Dialog>
      )}
    </>
  );
}

function Step({ name, figure }: { name: string; figure: string }) {
  return (
    <Box>
      <Text color="fg.muted">{name}</Text>
      <Text textStyle="2xl" fontWeight="semibold" fontVariantNumeric="tabular-nums">
        {figure}
      </Text>
    </Box>
  );
}
