import { Button, type ButtonProps, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import type { ReactNode } from 'react';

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

/** Its name for screen readers says which row it acts on. */
export function RowButton({ label, subject, ...rest }: ButtonProps & { label: string; subject: string }) {
  return (
    <Button size="xs" variant="outline" justifySelf="start" aria-label={`${label} ${subject}`} {...rest}>
      {label}
    </Button>
  );
}
