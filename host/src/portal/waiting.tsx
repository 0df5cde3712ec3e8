import { Center, Spinner } from '@hearthline/shared-ui';

/** It fades in late, so that a short wait shows nothing. */
export function Waiting({ label }: { label: string }) {
  return (
    <Center role="status" aria-label={label} minH="60dvh" animation="fade-in 200ms 300ms both">
      <Spinner size="lg" color="brand.600" />
    </Center>
  );
}
