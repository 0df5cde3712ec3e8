import { type Release, RESET_PINS_PATH } from '@hearthline/platform/release';
import { usePermission } from '@hearthline/shared-auth';
import { Link, Notice } from '@hearthline/shared-ui';
import { lazy, Suspense, useEffect, useState } from 'react';
import { forgetPinLink, keptPinLink } from './pin-link';
import { setPinPanelOpen, usePinPanel } from './use-pin-panel';

function NotLoaded() {
  return (
    <Notice status="warning" m="4">
      The tools for pinned versions did not load. Reload the page, or{' '}
      <Link href={RESET_PINS_PATH} textDecoration="underline">
        reset your pins
      </Link>
      .
    </Notice>
  );
}

const notLoaded = () => ({ default: NotLoaded });
const PinBanner = lazy(() => import(/* webpackChunkName: "pins" */ './pin-banner').catch(notLoaded));
const PinPanel = lazy(() => import(/* webpackChunkName: "pins" */ './pin-panel').catch(notLoaded));
const PinLinkDialog = lazy(() => import(/* webpackChunkName: "pins" */ './pin-link-dialog').catch(notLoaded));

/** An installation's pins are for every visitor, so nobody there has pins of their own. */
export function useMayPin(release: Release): boolean {
  return usePermission('Releases:Pin') && release.pins?.by !== 'installation';
}

/** The banner, the panel and the question that a link asks. Each is fetched only when it is to be shown. */
export function Pins({ release }: { release: Release }) {
  const mayPin = useMayPin(release);
  const isPanelOpen = usePinPanel((panel) => panel.isOpen);
  const [link, setLink] = useState(keptPinLink);

  useEffect(() => {
    if (!mayPin) forgetPinLink();
    return () => setPinPanelOpen(false);
  }, [mayPin]);

  function closeLink() {
    forgetPinLink();
    setLink(null);
  }

  return (
    <Suspense>
      {release.pins && <PinBanner pins={release.pins} />}
      {mayPin && isPanelOpen && <PinPanel release={release} onClose={() => setPinPanelOpen(false)} />}
      {mayPin && link !== null && <PinLinkDialog text={link} onClose={closeLink} />}
    </Suspense>
  );
}
