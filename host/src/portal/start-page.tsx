import type { Release } from '@hearthline/platform/release';
import { useActiveSession } from '@hearthline/shared-auth';
import { EmptyState, Page } from '@hearthline/shared-ui';
import { Lock } from 'lucide-react';
import { Navigate } from 'react-router-dom';
import { useLegacyFacts } from '../legacy/use-legacy-facts';
import { usePageTitle } from '../use-page-title';
import { startPathFor } from './site-map';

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
  const path = startPathFor(release, useActiveSession(), useLegacyFacts());
  return path ? <Navigate to={path} replace /> : <NothingToOpen />;
}
