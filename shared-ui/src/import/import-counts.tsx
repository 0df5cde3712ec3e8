import { Box, Flex, SimpleGrid, Text } from '@hearthline/shared-ui';
import type { ActionLooks } from './action-looks';

interface ImportCountsProps<Action extends string> {
  looks: ActionLooks<Action>;
  result: Record<NoInfer<Action>, number>;
  tense: 'before' | 'after';
}

export function ImportCounts<Action extends string>({ looks, result, tense }: ImportCountsProps<Action>) {
  return (
    <SimpleGrid as="dl" columns={{ base: 2, md: 4 }} gap="3">
      {(Object.keys(looks) as Action[]).map((action) => {
        const { icon: Icon, [tense]: label } = looks[action];
        const count: number = result[action];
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
