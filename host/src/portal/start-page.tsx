import type { Release } from '@hearthline/platform/release';
import { isEmbedded, useActiveSession } from '@hearthline/shared-auth';
import { EmptyState, Page } from '@hearthline/shared-ui';
import { Lock } from 'lucide-react';
import { useState } from 'react';
import { Navigate } from 'react-router-dom';
import { useLegacyFacts } from '../legacy/use-legacy-facts';
import { pathToResume } from '../shell/navigation-memory';
import { usePageTitle } from '../use-page-title';
import { navigationFor, pagesIn, startPathFor } from './site-map';
import { Waiting } from './waiting';

function NothingToOpen() {
  usePageTitle('Welcome');
  return (
    <Page title="Welcome">
      <EmptyState
        icon={Lock}
        title="You do not have access to any page yet"
        description="An administrator of your account can give you access."
      />
    </Page>
  );
}

export function StartPage({ release }: { release: Release }) {
  const session = useActiveSession();
  const { accounts, ...facts } = useLegacyFacts();
  const [last] = useState(() => (isEmbedded() ? undefined : pathToResume()));
  const resumed = pagesIn(navigationFor(release, session, facts)).find((item) => item.path === last);
  const path = resumed?.path ?? startPathFor(release, session, facts);
  // Multi-Account Messages may yet turn out to be open to them.
  if (accounts.isLoading && (!path || (last && !resumed))) return <Waiting label="Opening" />;
  return path ? <Navigate to={path} replace /> : <NothingToOpen />;
}
