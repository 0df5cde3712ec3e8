import { slotContext, type SlotSource } from '@hearthline/platform';
import { missingFor, useActiveSession } from '@hearthline/shared-auth';
import { Box, Spinner } from '@hearthline/shared-ui';
import { createElement, type ReactNode, use, useMemo } from 'react';
import { PortalConfigContext } from '../portal/portal-config';
import { useRelease } from '../release/release-store';
import { fillLike } from './parts';
import { RemoteModule } from './remote-module';
import { FillUnavailable } from './unavailable';

const Fill: SlotSource['Fill'] = ({ fill, props }) => {
  const remote = useRelease().remotes[fill.remote];
  if (!remote) return null;
  return (
    <RemoteModule
      remote={remote}
      find={fillLike(fill)}
      props={props}
      waiting={<FillWaiting label={fill.label} />}
      unavailable={(retry) => <FillUnavailable label={fill.label} onRetry={retry} />}
    />
  );
};

function FillWaiting({ label }: { label: string }) {
  return (
    <Box role="status" aria-label={`Loading ${label}`} lineHeight="0" animation="fade-in 200ms 300ms both">
      <Spinner size="sm" color="gray.400" />
    </Box>
  );
}

/** Gives every `<Slot>` beneath, in the host or in a remote, the fills that this user may see. */
export function RemoteSlots({ children }: { children: ReactNode }) {
  const { remotes } = useRelease();
  const session = useActiveSession();
  const hasOlderSite = Boolean(use(PortalConfigContext).legacyUrl);
  const value = useMemo(() => {
    const fills = Object.values(remotes)
      .flatMap((remote) => remote.fills.map((fill) => ({ ...fill, remote: remote.name })))
      .filter(({ gate }) => !missingFor(session, gate))
      .sort((a, b) => a.order - b.order);
    return { fills, Fill, hasOlderSite };
  }, [remotes, session, hasOlderSite]);
  return createElement(slotContext(), { value }, children);
}
