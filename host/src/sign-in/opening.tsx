import { Button, Flex, HStack, Logo, Notice, Spinner, Stack } from '@hearthline/shared-ui/core';

export function Opening() {
  return (
    <Flex role="status" aria-label="Opening Hearthline" minH="100dvh" align="center" justify="center">
      <Spinner size="lg" color="brand.600" />
    </Flex>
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
