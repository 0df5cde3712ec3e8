import type { PortalConfig } from '@hearthline/shared-api/identity';
import { createContext } from 'react';

/** Empty in another site's page. */
export const PortalConfigContext = createContext<PortalConfig>({});
