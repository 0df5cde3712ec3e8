import { type Group, listGroups } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import type { FormProps } from '@hearthline/shared-messages';
import { Box, Checkbox, Flex, LoadError, Skeleton, Text } from '@hearthline/shared-ui';
import { useEffect, useRef } from 'react';
import { peopleCount, toggled } from '../events/choices';
import { ChoiceGroup } from './choice-group';

const sizeOf = (group: Group) => peopleCount(group.ProfileCount + group.SubGroupProfileCount);

export function GroupChoice({ form: { values, change, problems } }: FormProps) {
  const { data: groups, error, mutate } = useApi(listGroups, {});

  const list = useRef<HTMLDivElement>(null);
  // A group that a template or a stored broadcast has ticked may be far down the list.
  const { TemplateID } = values;
  useEffect(() => {
    const ticked = list.current?.querySelector<HTMLElement>('label[data-state=checked]');
    if (list.current && ticked) list.current.scrollTop = ticked.offsetTop - ticked.offsetHeight;
  }, [groups, TemplateID]);

  return (
    <ChoiceGroup legend="Send to" error={problems.GroupIds}>
      <Box
        ref={list}
        position="relative"
        borderWidth="1px"
        borderRadius="l2"
        maxH={{ md: '14.5rem' }}
        overflowY="auto"
        divideY="1px"
      >
        {!groups && (error ? <LoadError error={error} onRetry={mutate} /> : <Skeleton h="40" />)}
        {groups?.map((group) => (
          <Checkbox
            key={group.Id}
            checked={values.GroupIds.includes(group.Id)}
            onChange={(isOn) => change({ GroupIds: toggled(values.GroupIds, group.Id, isOn) })}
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
