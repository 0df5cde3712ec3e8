import { Center, Stack, Text } from '@chakra-ui/react';
import { type LucideIcon, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';

export interface EmptyStateProps {
  icon?: LucideIcon;
  title?: string;
  description?: ReactNode;
  /** The next step, as a button or link. */
  action?: ReactNode;
}

export function EmptyState({
  icon: Icon = SearchX,
  title = 'No records found.',
  description,
  action,
}: EmptyStateProps) {
  return (
    <Stack align="center" gap="1" px="6" py="12" textAlign="center">
      <Center boxSize="12" mb="2" borderRadius="full" bg="bg.muted" color="fg.muted">
        <Icon size={22} aria-hidden />
      </Center>
      <Text fontWeight="semibold">{title}</Text>
      {description && (
        <Text textStyle="sm" color="fg.muted" maxW="sm">
          {description}
        </Text>
      )}
      {action && (
        <Center mt="3" gap="2" flexWrap="wrap">
          {action}
        </Center>
      )}
    </Stack>
  );
}
