import { IMPORT_ACTIONS, type ImportResult } from '@hearthline/shared-api';
import { Box, Flex, SimpleGrid, Text } from '@hearthline/shared-ui';
import { ACTION_LOOKS } from './action-looks';

export function ImportCounts({ result, tense }: { result: ImportResult; tense: 'before' | 'after' }) {
  return (
    <SimpleGrid as="dl" columns={{ base: 2, md: 4 }} gap="3">
      {IMPORT_ACTIONS.map((action) => {
        const { icon: Icon, [tense]: label } = ACTION_LOOKS[action];
        const count = result[action];
        return (
          <Box key={action} px="4" py="3" bg="bg.subtle" borderRadius="l2">
            <Flex as="dt" align="center" gap="1.5" textStyle="sm" color="fg.muted">
              <Icon size={16} aria-hidden /> {label}
            </Flex>
            <Text
              as="dd"
              textStyle="2xl"
              fontWeight="semibold"
              color={count === 0 ? 'fg.subtle' : action === 'Refused' ? 'fg.error' : 'fg'}
            >
              {count.toLocaleString('en-US')}
            </Text>
          </Box>
        );
      })}
    </SimpleGrid>
  );
}
