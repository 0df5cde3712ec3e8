import type { PublishedArtifact } from '@hearthline/shared-api';
import { Button, type ButtonProps, StatusBadge, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import type { ReactNode } from 'react';
import { countOf } from './registry-facts';

export function Detail({ children }: { children: ReactNode }) {
  return (
    <Text textStyle="xs" fontWeight="normal" color="fg.muted" mt="0.5">
      {children}
    </Text>
  );
}

export function WhenAndWho({ at, by }: { at: string; by?: string }) {
  return (
    <>
      <Text whiteSpace="nowrap">{useAccountTime().formatDateTime(at)}</Text>
      {by && <Detail>{by}</Detail>}
    </>
  );
}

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

/** Its name for screen readers says which row it acts on. */
export function RowButton({ label, subject, ...rest }: ButtonProps & { label: string; subject: string }) {
  return (
    <Button size="xs" variant="outline" aria-label={`${label} ${subject}`} {...rest}>
      {label}
    </Button>
  );
}
