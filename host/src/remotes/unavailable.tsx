import { Button, Center, Heading, HStack, Stack, Text } from '@hearthline/shared-ui';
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

export function FillUnavailable({ label, onRetry }: Omit<UnavailableProps, 'remote'>) {
  return (
    <HStack role="alert" ps="2.5" pe="1" py="1" borderRadius="l2" bg="orange.100" color="orange.800">
      <Text textStyle="xs" fontWeight="medium">
        {label}: unavailable
      </Text>
      <Button size="2xs" variant="outline" bg="bg" aria-label={`Retry ${label}`} onClick={onRetry}>
        Retry
      </Button>
    </HStack>
  );
}
