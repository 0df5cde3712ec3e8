import type { Release } from '@hearthline/platform/release';
import { restoreSession } from '@hearthline/shared-auth';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { takeTokenFromAddress } from './embed/hand-over';
import { keepFocus } from './keep-focus';
import { startFirstPage } from './load-portal';
import { readPortalConfig, readRelease } from './page-data';
import { keepPinLink } from './pins/pin-link';
import { startWithRelease } from './release/release-store';

// `/embed.js` starts this same script in another site's page, and gives it the release.
const script = document.currentScript as HTMLScriptElement;
const { hearthlineRelease } = script.dataset;

if (hearthlineRelease) {
  startWithRelease(JSON.parse(hearthlineRelease) as Release);
  const token = takeTokenFromAddress();
  import(/* webpackChunkName: "embed" */ './embed/start-embed').then(
    ({ startEmbed }) => startEmbed(new URL(script.src).origin, token),
    () => script.dispatchEvent(new Event('hearthline-failed')),
  );
} else {
  startWithRelease(readRelease());
  keepPinLink();
  keepFocus(document);
  void restoreSession();
  startFirstPage();
  const root = document.body.appendChild(document.createElement('div'));
  createRoot(root).render(<App config={readPortalConfig()} />);
}
