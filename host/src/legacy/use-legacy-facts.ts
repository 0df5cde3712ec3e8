import { listOwnAccounts } from '@hearthline/shared-api/identity';
import { useApi, usePermission } from '@hearthline/shared-auth';
import { use } from 'react';
import { PortalConfigContext } from '../portal/portal-config';

export function useLegacyFacts() {
  const { legacyUrl } = use(PortalConfigContext);
  // Only Multi-Account Messages depends on the count.
  const accounts = useApi(listOwnAccounts, usePermission('Enterprise:Read') ? {} : null);
  return { legacyUrl, accountCount: accounts.data?.length, accounts };
}
