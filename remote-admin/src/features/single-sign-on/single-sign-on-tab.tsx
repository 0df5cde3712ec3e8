import { getSingleSignOnSettings } from '@hearthline/shared-api/identity';
import { useApi } from '@hearthline/shared-auth';
import { LoadError, Skeleton, Stack, useLoadFailure } from '@hearthline/shared-ui';
import { IconRedirectSection } from './icon-redirect-section';
import { PartnerSection } from './partner-section';
import { SamlSection } from './saml-section';

export default function SingleSignOnTab() {
  const load = useApi(getSingleSignOnSettings, {});
  const failure = useLoadFailure(load);
  if (failure) return <LoadError error={failure} onRetry={load.mutate} />;
  if (!load.data) return <Skeleton role="status" aria-label="Loading single sign-on" h="96" />;
  return (
    <Stack gap="5">
      <SamlSection settings={load.data} />
      <PartnerSection settings={load.data} />
      <IconRedirectSection settings={load.data} />
    </Stack>
  );
}
