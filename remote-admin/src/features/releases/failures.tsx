import type { PublishedArtifact } from '@hearthline/shared-api/releases';
import { StatusBadge, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Detail } from '../../lists/cells';
import { countOf } from './registry-facts';

export function Failures({ artifact }: { artifact?: PublishedArtifact }) {
  const { formatDateTime } = useAccountTime();
  if (!artifact?.LoadFailures) return <Text color="fg.muted">None in 30 days</Text>;
  return (
    <>
      <StatusBadge tone="error">{countOf(artifact.LoadFailures, 'failure')}</StatusBadge>
      <Detail>{countOf(artifact.Fallbacks, 'fallback')}, in 30 days</Detail>
      {artifact.LastFailureAt && <Detail>Last {formatDateTime(artifact.LastFailureAt)}</Detail>}
    </>
  );
}
