import { Slot, useSlotFills } from '@hearthline/platform';
import { sendTransactional } from '@hearthline/shared-api/content';
import { Box, Notice, Section, Text } from '@hearthline/shared-ui';
import type { StepProps } from './use-template-editor';

export function RecipientsStep({ values, change, problems, id }: StepProps & { id?: number }) {
  const hasPicker = useSlotFills('recipient-picker@1').length > 0;
  const { GroupIds, ProfileIds, IncludeFamilies } = values;

  if (values.EventType === 'Transaction') {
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
  if (!hasPicker) return <Notice>You cannot choose recipients. The template keeps those that it has.</Notice>;
  return (
    <Box layerStyle="surface" p={{ base: '3', md: '5' }}>
      <Slot
        id="recipient-picker@1"
        props={{
          value: { GroupIds, ProfileIds, IncludeFamilies },
          onChange: change,
          error: problems.GroupIds,
        }}
      />
    </Box>
  );
}
