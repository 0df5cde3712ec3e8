import { sendTransactional } from '@hearthline/shared-api/content';
import { Box, Section, Text } from '@hearthline/shared-ui';

export function TransactionalRecipient({ id }: { id?: number }) {
  return (
    <Section title="One person, named by the system that sends it">
      <Text textStyle="sm">
        That system needs an API key that may send. It gives the recipient’s ProfileId and a value for each
        blank.
        {!id && ' The template gets its ID when it is saved.'}
      </Text>
      <Box
        as="code"
        display="block"
        mt="3"
        p="3"
        bg="bg.muted"
        borderRadius="l2"
        textStyle="sm"
        overflowWrap="anywhere"
      >
        POST {sendTransactional.path.replace(':id', String(id ?? '{ID}'))}
      </Box>
    </Section>
  );
}
