import { LEFT_OUT, type Versions } from '@hearthline/shared-api/releases';
import { type BoxProps, Box, Flex } from '@hearthline/shared-ui';

export function VersionList({ versions, ...rest }: { versions: Versions } & BoxProps) {
  return (
    <Box as="ul" {...rest}>
      {Object.entries(versions)
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([name, version]) => (
          <Flex as="li" key={name} justify="space-between" gap="3" overflowWrap="anywhere">
            <Box as="span" fontWeight="medium">
              {name}
            </Box>{' '}
            <Box as="span" textAlign="end">
              {version === LEFT_OUT ? 'left out' : version}
            </Box>
          </Flex>
        ))}
    </Box>
  );
}
