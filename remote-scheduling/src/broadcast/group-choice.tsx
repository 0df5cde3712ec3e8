import { type Group, listGroups } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { Box, Checkbox, Flex, LoadError, Skeleton, Text, useController } from '@hearthline/shared-ui';
import { ChoiceGroup, toggled } from './choice-group';
import type { BroadcastForm } from './use-broadcast-form';

const sizeOf = (group: Group) => peopleCount(group.ProfileCount + group.SubGroupProfileCount);

export function peopleCount(count: number): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? 'person' : 'people'}`;
}

export function GroupChoice({ control }: Pick<BroadcastForm, 'control'>) {
  const { field, fieldState } = useController({ control, name: 'GroupIds' });
  const { data: groups, error, mutate } = useApi(listGroups, {});

  return (
    <ChoiceGroup legend="Send to" error={fieldState.error?.message}>
      <Box borderWidth="1px" borderRadius="l2" maxH={{ md: '14.5rem' }} overflowY="auto" divideY="1px">
        {!groups && (error ? <LoadError error={error} onRetry={mutate} /> : <Skeleton h="40" />)}
        {groups?.map((group, index) => (
          <Checkbox
            key={group.Id}
            inputRef={index === 0 ? field.ref : undefined}
            checked={field.value.includes(group.Id)}
            onChange={(isOn) => field.onChange(toggled(field.value, group.Id, isOn))}
            display="flex"
            px="3"
            py="2.5"
            cursor="pointer"
            _checked={{ bg: 'brand.50' }}
          >
            <Flex as="span" justify="space-between" gap="3">
              <Text as="span" fontWeight="medium" overflowWrap="anywhere">
                {group.Name}
              </Text>{' '}
              <Text as="span" color="fg.muted" whiteSpace="nowrap">
                {sizeOf(group)}
              </Text>
            </Flex>
          </Checkbox>
        ))}
      </Box>
    </ChoiceGroup>
  );
}
