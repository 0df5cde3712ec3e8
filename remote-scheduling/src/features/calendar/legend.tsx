import { Box, Flex, HStack } from '@hearthline/shared-ui';
import { useCategories } from './use-categories';

export function Legend() {
  return (
    <Flex as="ul" aria-label="Legend" gapX="4" gapY="1" wrap="wrap">
      {Object.entries(useCategories()).map(([type, { label, palette }]) => (
        <HStack as="li" key={type} gap="1.5">
          <Box boxSize="2.5" borderRadius="full" bg={`${palette}.500`} />
          {label}
        </HStack>
      ))}
    </Flex>
  );
}
