import {
  type SendReach,
  SHOWN_OUTCOME_LABELS,
  SHOWN_OUTCOMES,
  shownOutcomeOf,
} from '@hearthline/shared-api/reports';
import { Box, Flex, Paginator, SearchInput, Select, Text, useUrlState } from '@hearthline/shared-ui';
import { usePaging } from '../../../paging/use-paging';
import { OutcomeBadge } from './outcome-badge';
import { PersonItem } from './person-item';
import { peopleQuery } from './use-reach';

export function PeopleList({ reach: { People, Pagination } }: { reach: SendReach }) {
  const [params, change] = useUrlState();
  const { search, outcome = '' } = peopleQuery(params);
  const onPage = usePaging(Pagination, 'peoplePage');

  return (
    <Box minW="0">
      <Flex gap="3" mb="3">
        <SearchInput
          label="Find a person"
          value={search}
          onChange={(person) => change({ person, peoplePage: null })}
        />
        <Select
          aria-label="Outcome"
          width={{ base: '36', md: '52' }}
          flexShrink="0"
          options={[
            { value: '', label: 'Everyone' },
            ...SHOWN_OUTCOMES.map((value) => ({ value, label: SHOWN_OUTCOME_LABELS[value] })),
          ]}
          value={outcome}
          onChange={({ target }) => change({ outcome: target.value, peoplePage: null })}
        />
      </Flex>
      <ul aria-label="People">
        {People.map((person) => (
          <PersonItem
            key={person.ProfileId}
            person={person}
            end={<OutcomeBadge outcome={shownOutcomeOf(person)} />}
          />
        ))}
      </ul>
      {Pagination.TotalItems === 0 && (
        <Text py="6" borderTopWidth="1px" textStyle="sm" color="fg.muted" textAlign="center">
          Nobody matches.
        </Text>
      )}
      {Pagination.TotalPages > 1 && (
        <Box pt="3" borderTopWidth="1px">
          <Paginator delta={1} pagination={Pagination} onPage={onPage} />
        </Box>
      )}
    </Box>
  );
}
