import { Grid, Text } from '@hearthline/shared-ui';
import { Fragment } from 'react';

/** Names and their values. One without a value is left out. */
export function Facts({ facts }: { facts: Record<string, string | false | null | undefined> }) {
  return (
    <Grid as="dl" templateColumns="6rem minmax(0, 1fr)" gapX="3" gapY="1.5" textStyle="sm">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <Text as="dt" color="fg.muted">
              {name}
            </Text>
            <Text as="dd" whiteSpace="pre-wrap" overflowWrap="anywhere">
              {value}
            </Text>
          </Fragment>
        ))}
    </Grid>
  );
}
