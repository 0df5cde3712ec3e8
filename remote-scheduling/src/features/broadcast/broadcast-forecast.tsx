import { Broadcast, eventForBroadcast, listGroups } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { Box, SendForecast, Text, useWatch } from '@hearthline/shared-ui';
import * as v from 'valibot';
import { peopleCount } from './group-choice';
import type { BroadcastForm } from './use-broadcast-form';

const list = new Intl.ListFormat('en-US');

/** Says what Send Now will do. It names the groups, since a ticked one may have scrolled out of sight. */
export function BroadcastForecast({ control }: Pick<BroadcastForm, 'control'>) {
  const values = useWatch({ control });
  const { GroupIds = [], ProfileIds = [], IncludeFamilies, Content = '' } = values;
  const groups = useApi(listGroups, {}).data?.filter(({ Id }) => GroupIds.includes(Id)) ?? [];
  const chosen = [
    ...(groups.length > 3 ? [`${groups.length} groups`] : groups.map(({ Name }) => Name)),
    ...(ProfileIds.length > 0 ? [peopleCount(ProfileIds.length)] : []),
  ];
  // Who would get it is worth knowing before a word is written.
  const parsed = v.safeParse(Broadcast, { ...values, Content: Content.trim() || 'Hello' });

  // The room is kept free, so that an answer does not move the tick boxes from under the pointer.
  return (
    <Box w="full" minH={{ md: '5.25rem' }}>
      {chosen.length > 0 && (
        <Text textStyle="sm" color="fg.muted">
          To {list.format(IncludeFamilies ? [...chosen, 'their families'] : chosen)}
        </Text>
      )}
      <SendForecast draft={parsed.success ? eventForBroadcast(parsed.output, '') : undefined} />
    </Box>
  );
}
