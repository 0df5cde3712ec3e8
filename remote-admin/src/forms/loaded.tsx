import { Box, type Load, LoadError, Skeleton, Stack, useLoadFailure } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';

interface LoadedProps<Data> {
  load: Load & { data?: Data };
  children: (data: Data) => ReactNode;
}

/** A skeleton, then the content or an error with Retry. */
export function Loaded<Data>({ load, children }: LoadedProps<Data>) {
  const failure = useLoadFailure(load);
  if (load.data !== undefined) return children(load.data);
  return failure ? (
    <Box layerStyle="surface">
      <LoadError error={failure} onRetry={() => load.mutate()} />
    </Box>
  ) : (
    <Stack layerStyle="surface" p="5" gap="4" aria-busy>
      {['40%', '100%', '100%', '70%'].map((width, row) => (
        <Skeleton key={row} h="8" w={width} />
      ))}
    </Stack>
  );
}
