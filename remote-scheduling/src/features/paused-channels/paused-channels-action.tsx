import type { SlotProps } from '@hearthline/platform';
import { CHANNEL_MESSAGES, listPausedChannels } from '@hearthline/shared-api/delivery';
import { useApi } from '@hearthline/shared-auth';
import { Button, pollEvery } from '@hearthline/shared-ui';
import { CirclePause } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';

const POLL_MS = 30_000;

// This is on every page; the dialog and its time zone data come only when they are asked for.
const PausedChannelsDialog = lazy(async () => ({
  default: (await import('./paused-channels-dialog')).PausedChannelsDialog,
}));

/** Nothing, until a provider's refusal pauses a channel. */
export default function PausedChannelsAction({ compact }: SlotProps['header-action@1']) {
  const { data: pauses = [] } = useApi(listPausedChannels, {}, pollEvery(POLL_MS));
  const [isOpen, setIsOpen] = useState(false);
  const [first, second] = pauses;
  if (!first && isOpen) setIsOpen(false);
  if (!first) return null;

  const all = CHANNEL_MESSAGES[first.Channel];
  const messages = first.Sender ? `Some ${all.toLowerCase()}` : all;
  const label = second ? 'Sending is paused' : `${messages} are paused`;
  return (
    <>
      <Button
        colorPalette="red"
        size={compact ? 'xs' : 'sm'}
        aria-label={label}
        onClick={() => setIsOpen(true)}
      >
        <CirclePause aria-hidden />
        {compact ? 'Paused' : label}
      </Button>
      <Suspense>
        {isOpen && <PausedChannelsDialog title={label} pauses={pauses} onClose={() => setIsOpen(false)} />}
      </Suspense>
    </>
  );
}
