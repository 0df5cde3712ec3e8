import { Button, Center, Heading, Stack, Text } from '@hearthline/shared-ui';
import { RotateCw, Unplug } from 'lucide-react';

interface UnavailableProps {
  label: string;
  remote: { name: string; version: string };
  onRetry: () => void;
}

export function Unavailable({ label, remote, onRetry }: UnavailableProps) {
  return (
    <Stack role="alert" align="center" gap="2" px="6" py={{ base: '16', md: '28' }} textAlign="center">
      <Center boxSize="16" mb="3" borderRadius="full" bg="orange.100" color="orange.700">
        <Unplug size={28} aria-hidden />
      </Center>
      <Heading as="h1" size="2xl">
        {label}: unavailable right now
      </Heading>
      <Text color="fg.muted" maxW="md">
        This part of Hearthline could not be shown. You can carry on with the others.
      </Text>
      <Button mt="4" onClick={onRetry}>
        <RotateCw aria-hidden /> Retry
      </Button>
      <Text mt="4" textStyle="xs" color="fg.muted">
        If it keeps happening, tell support: {remote.name} {remote.version}
      </Text>
    </Stack>
  );
}
