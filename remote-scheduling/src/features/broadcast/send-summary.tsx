import { listGroups } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { Text, useWatch } from '@hearthline/shared-ui';
import { sizeOf } from './group-choice';
import type { BroadcastForm } from './use-broadcast-form';

const list = new Intl.ListFormat('en-US');

/** Says what Send Now will do. */
export function SendSummary({ control }: Pick<BroadcastForm, 'control'>) {
  const [channels, groupIds] = useWatch({ control, name: ['Channels', 'GroupIds'] });
  const groups = useApi(listGroups, {}).data?.filter(({ Id }) => groupIds.includes(Id)) ?? [];
  const audience =
    groups.length > 3
      ? `${groups.length} groups`
      : list.format(groups.map((group) => `${group.Name} (${sizeOf(group)})`));
  return (
    <Text role="status" flex={{ base: '1 0 100%', md: '1' }} textStyle="sm" color="fg.muted">
      {groups.length > 0 && channels.length > 0
        ? `${list.format(channels)} to ${audience}. Anyone who has not opted in is skipped.`
        : 'Choose who gets this message, and how.'}
    </Text>
  );
}
