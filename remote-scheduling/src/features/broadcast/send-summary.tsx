import { listGroups } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { Text, useWatch } from '@hearthline/shared-ui';
import { peopleCount, sizeOf } from './group-choice';
import type { BroadcastForm } from './use-broadcast-form';

const list = new Intl.ListFormat('en-US');

/** Says what Send Now will do. */
export function SendSummary({ control }: Pick<BroadcastForm, 'control'>) {
  const [channels, groupIds, profileIds, includesFamilies] = useWatch({
    control,
    name: ['Channels', 'GroupIds', 'ProfileIds', 'IncludeFamilies'],
  });
  const groups = useApi(listGroups, {}).data?.filter(({ Id }) => groupIds.includes(Id)) ?? [];
  const chosen = [
    ...(groups.length > 3
      ? [`${groups.length} groups`]
      : groups.map((group) => `${group.Name} (${sizeOf(group)})`)),
    ...(profileIds.length > 0 ? [peopleCount(profileIds.length)] : []),
  ];
  const audience = list.format(includesFamilies ? [...chosen, 'their families'] : chosen);
  return (
    <Text role="status" flex={{ base: '1 0 100%', md: '1' }} textStyle="sm" color="fg.muted">
      {chosen.length > 0 && channels.length > 0
        ? `${list.format(channels)} to ${audience}. Anyone who has not opted in is skipped.`
        : 'Choose who gets this message, and how.'}
    </Text>
  );
}
