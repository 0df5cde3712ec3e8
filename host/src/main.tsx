import { restoreSession } from '@hearthline/shared-auth';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { readPortalConfig, readRelease } from './page-data';
import { startWithRelease } from './release/release-store';

startWithRelease(readRelease());
void restoreSession();

const root = document.body.appendChild(document.createElement('div'));
createRoot(root).render(<App config={readPortalConfig()} />);
