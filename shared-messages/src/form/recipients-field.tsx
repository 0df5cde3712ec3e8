import { Slot, useSlotFills } from '@hearthline/platform';
import { isAutomatic } from '@hearthline/shared-api/events';
import { Notice } from '@hearthline/shared-ui';
import type { FormProps } from './use-message-form';

export function RecipientsField({ form: { values, change, problems } }: FormProps) {
  const hasPicker = useSlotFills('recipient-picker@1').length > 0;
  const { GroupIds, ProfileIds, IncludeFamilies } = values;
  if (!hasPicker) return <Notice>You cannot choose recipients. The message keeps those that it has.</Notice>;
  return (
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
  );
}
