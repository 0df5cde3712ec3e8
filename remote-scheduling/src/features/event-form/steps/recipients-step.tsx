import { Slot, useSlotFills } from '@hearthline/platform';
import { isAutomatic } from '@hearthline/shared-api/events';
import { Box, Notice } from '@hearthline/shared-ui';
import type { StepProps } from '../event-values';

export function RecipientsStep({ values, change, problems }: StepProps) {
  const hasPicker = useSlotFills('recipient-picker@1').length > 0;
  const { GroupIds, ProfileIds, IncludeFamilies } = values;
  if (!hasPicker) return <Notice>You cannot choose recipients. The event keeps those that it has.</Notice>;
  return (
    <Box layerStyle="surface" p={{ base: '3', md: '5' }}>
      <Slot
        id="recipient-picker@1"
        props={{
          value: { GroupIds, ProfileIds, IncludeFamilies },
          onChange: change,
          error: problems.GroupIds ?? problems.ProfileIds,
          groupsOnly: isAutomatic(values.EventType),
          withoutFamilies: isAutomatic(values.EventType),
        }}
      />
    </Box>
  );
}
