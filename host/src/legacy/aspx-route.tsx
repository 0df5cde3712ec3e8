import { legacyAddress } from '@hearthline/shared-api/identity';
import { LoadError } from '@hearthline/shared-ui';
import { use, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { PortalConfigContext } from '../portal/portal-config';
import { StatusPage } from '../portal/status-page';
import { FetchingAccount } from './fetching-account';
import { useLegacyAddress } from './use-legacy-address';

function Leaving({ legacyUrl, path }: { legacyUrl: string; path: string }) {
  const { address, error, retry } = useLegacyAddress(legacyUrl, path);
  useEffect(() => {
    if (address) location.replace(address);
  }, [address]);
  return error ? <LoadError error={error} onRetry={retry} /> : <FetchingAccount />;
}

/** `/aspx/**` by a link inside the portal, or after sign-in. The server answers a page load itself. */
export function AspxRoute() {
  const { legacyUrl } = use(PortalConfigContext);
  const { pathname, search, hash } = useLocation();
  const path = pathname + search + hash;
  if (!legacyUrl || !legacyAddress(legacyUrl, path)) return <StatusPage status={404} />;
  return <Leaving key={path} legacyUrl={legacyUrl} path={path} />;
}
