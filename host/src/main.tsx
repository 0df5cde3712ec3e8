import { restoreSession } from '@hearthline/shared-auth';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { readPortalConfig, readRelease } from './page-data';

void restoreSession();

const root = document.body.appendChild(document.createElement('div'));
createRoot(root).render(<App release={readRelease()} config={readPortalConfig()} />);
