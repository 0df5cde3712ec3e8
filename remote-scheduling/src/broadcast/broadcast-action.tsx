import type { SlotProps } from '@hearthline/platform';
import { Button, Spinner } from '@hearthline/shared-ui';
import { Megaphone } from 'lucide-react';
import { lazy, Suspense, useState, useTransition } from 'react';
import { useLocation } from 'react-router-dom';

// The button is on every page; the form and its time zone data come only when it is pressed.
const BroadcastDialog = lazy(async () => ({ default: (await import('./broadcast-dialog')).BroadcastDialog }));

export default function BroadcastAction({ compact }: SlotProps['header-action@1']) {
  const { pathname } = useLocation();
  const [openedOn, setOpenedOn] = useState<string>();
  const [isOpening, startOpening] = useTransition();
  // The bar outlives the page, and a draft that was abandoned with Back must not.
  if (openedOn !== undefined && openedOn !== pathname) setOpenedOn(undefined);

  return (
    <>
      <Button
        variant="outline"
        size={compact ? 'xs' : 'sm'}
        bg="bg"
        aria-label="New Broadcast"
        aria-busy={isOpening}
        cursor={isOpening ? 'progress' : undefined}
        onClick={() => startOpening(() => setOpenedOn(pathname))}
      >
        {isOpening ? <Spinner size="sm" /> : <Megaphone aria-hidden />}
        {compact ? 'Broadcast' : 'New Broadcast'}
      </Button>
      <Suspense>
        {openedOn === pathname && <BroadcastDialog onClose={() => setOpenedOn(undefined)} />}
      </Suspense>
    </>
  );
}
