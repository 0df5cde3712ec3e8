import { defineCall } from '@hearthline/shared-api';
import { useApi, useServerEvents } from '@hearthline/shared-auth';
import { Box, type BoxProps, pollEvery, VisuallyHidden } from '@hearthline/shared-ui';
import * as v from 'valibot';
import type { NavigationEntry } from '../portal/site-map';

interface CountBadgeProps extends BoxProps {
  badge: NonNullable<NavigationEntry['badge']>;
}

/** It loads by the call's path, so a remote's `useRefresh` of that call updates it at once. */
export function CountBadge({ badge: { path, label, refreshSeconds, stream }, ...style }: CountBadgeProps) {
  const call = defineCall({ method: 'GET', path, summary: label, response: v.number() });
  const { data: count, mutate } = useApi(call, {}, pollEvery(refreshSeconds * 1000));
  useServerEvents(stream, () => void mutate());
  if (typeof count !== 'number' || count <= 0) return null;
  return (
    <Box
      as="span"
      minW="5"
      px="1.5"
      borderRadius="full"
      bg="orange.300"
      color="navy.900"
      fontSize="xs"
      lineHeight="1.25rem"
      fontWeight="bold"
      textAlign="center"
      {...style}
    >
      {count > 99 ? '99+' : count} <VisuallyHidden>{label}</VisuallyHidden>
    </Box>
  );
}
