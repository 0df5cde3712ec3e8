import { Button, HStack, Logo, Notice, Stack } from '@hearthline/shared-ui/core';

const GROUND = {
  position: 'fixed',
  inset: 0,
  display: 'grid',
  placeItems: 'center',
  background: '#F6F7F9',
} as const;
const RING = {
  width: 28,
  height: 28,
  border: '2px solid #0F4CDB',
  borderBottomColor: 'transparent',
  borderRadius: '50%',
};

function spin(ring: HTMLElement | null) {
  ring?.animate?.({ transform: ['none', 'rotate(1turn)'] }, { duration: 500, iterations: Infinity });
}

/** It needs no theme, so that a user with a session never waits for the sign-in page's to be worked out. */
export function Opening() {
  return (
    <div role="status" aria-label="Opening Hearthline" style={GROUND}>
      <div ref={spin} style={RING} />
    </div>
  );
}

interface OpeningFailedProps {
  message: string;
  onRetry: () => unknown;
  onLogOut: () => unknown;
}

export function OpeningFailed({ message, onRetry, onLogOut }: OpeningFailedProps) {
  return (
    <Stack as="main" minH="100dvh" maxW="md" mx="auto" px="4" gap="5" justify="center">
      <Logo fontSize="xl" />
      <Notice status="error" title="Hearthline could not be opened">
        {message}
      </Notice>
      <HStack>
        <Button onClick={() => onRetry()}>Retry</Button>
        <Button variant="outline" onClick={() => onLogOut()}>
          Log out
        </Button>
      </HStack>
    </Stack>
  );
}
