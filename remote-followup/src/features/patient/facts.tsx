import { Box, Grid, Text } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';

export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <Grid as="dl" templateColumns="repeat(auto-fill, minmax(9rem, 1fr))" gapX="4" gapY="3" textStyle="sm">
      {facts.map(([label, value]) => (
        <Box key={label} minW="0">
          <Text as="dt" color="fg.muted" textStyle="xs">
            {label}
          </Text>
          <Box as="dd" overflowWrap="anywhere" whiteSpace="pre-line" color={value ? undefined : 'fg.muted'}>
            {value || 'None'}
          </Box>
        </Box>
      ))}
    </Grid>
  );
}
