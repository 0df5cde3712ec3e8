import { type SendReach, SHOWN_OUTCOME_LABELS, SHOWN_OUTCOMES } from '@hearthline/shared-api/reports';
import {
  Flex,
  Notice,
  Paginator,
  SearchInput,
  Select,
  Stack,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { useState } from 'react';
import { usePaging } from '../../../paging/use-paging';
import { PeopleBoard } from './people-board';
import { PersonDialog } from './person-dialog';
import { useGroupFilter } from './use-group-filter';
import { peopleQuery, type SendParams } from './use-reach';

const FILTER = { width: { base: 'auto', md: '52' }, flex: { base: '1 1 8rem', md: 'none' } };

export function PeopleList({ send, reach: { People, Pagination } }: { send: SendParams; reach: SendReach }) {
  const [params, change] = useUrlState();
  const { search, outcome = '' } = peopleQuery(params);
  const groups = useGroupFilter();
  const onPage = usePaging(Pagination, 'peoplePage');
  const [opened, setOpened] = useState<SendReach['People'][number]>();

  return (
    <Stack gap="3" minW="0">
      <Flex gap={{ base: '2', md: '3' }} wrap="wrap">
        <SearchInput
          label="Find a person"
          value={search}
          onChange={(person) => change({ person, peoplePage: null })}
        />
        {groups.options && (
          <Select
            aria-label="Group"
            {...FILTER}
            options={[{ value: '', label: 'All groups' }, ...groups.options]}
            value={groups.groupId ?? ''}
            onChange={({ target }) => change({ group: target.value, peoplePage: null })}
          />
        )}
        <Select
          aria-label="Outcome"
          {...FILTER}
          options={[
            { value: '', label: 'Everyone' },
            ...SHOWN_OUTCOMES.map((value) => ({ value, label: SHOWN_OUTCOME_LABELS[value] })),
          ]}
          value={outcome}
          onChange={({ target }) => change({ outcome: target.value, peoplePage: null })}
        />
      </Flex>
      {groups.isGone && <Notice>The group in this link has been deleted, so all groups are shown.</Notice>}
      <PeopleBoard people={People} isWhole={Pagination.TotalPages <= 1} onOpen={setOpened} />
      {Pagination.TotalItems === 0 && (
        <Text py="6" borderTopWidth="1px" textStyle="sm" color="fg.muted" textAlign="center">
          Nobody matches.
        </Text>
      )}
      {Pagination.TotalPages > 1 && <Paginator delta={1} pagination={Pagination} onPage={onPage} />}
      {opened && <PersonDialog send={send} person={opened} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}
