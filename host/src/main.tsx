import { restoreSession } from '@hearthline/shared-auth';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { readPortalConfig, readRelease } from './page-data';
import { keepPinLink } from './pins/pin-link';
import { startWithRelease } from './release/release-store';

startWithRelease(readRelease());
keepPinLink();
void restoreSession();

const root = document.body.appendChild(document.createElement('div'));
createRoot(root).render(<App config={readPortalConfig()} />);
