import {
  NO_RELATIVE,
  type Proof,
  type ProofWording,
  STANDING_LABELS,
  STANDINGS,
} from '@hearthline/shared-api/reports';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  Paginator,
  SearchInput,
  Section,
  Select,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { useMemo } from 'react';
import { PartialPrintWarning } from '../../paging/partial-print-warning';
import { searchIn, useLongPaging } from '../../paging/use-paging';
import { ExactWords } from './exact-words';
import { type Block, ProofTable } from './proof-table';
import { StandingBadge } from './standing-badge';

/** With more than this, as when each message has its reader's name in it, the words stand beside each person. */
const MOST_NUMBERED = 12;

export const filtersIn = (address: URLSearchParams) => ({
  search: searchIn(address),
  standing: STANDINGS.find((one) => one === address.get('standing')),
});

interface ProofListsProps {
  proof: Proof;
  filters: ReturnType<typeof filtersIn>;
  /** It is not all that the filters ask for. */
  isPartial: boolean;
}

export function ProofLists({ proof, filters: { search, standing }, isPartial }: ProofListsProps) {
  const { UserTypeMappings } = useActiveSession().info.AccountDetail;
  const [, change] = useUrlState();
  const onPage = useLongPaging(proof.Pagination);
  const inline: ProofWording[] | undefined =
    proof.Wordings.length > MOST_NUMBERED ? proof.Wordings : undefined;

  const residents = useMemo(
    () =>
      proof.Residents.map(({ ProfileId, Name, Room, Standing, Relatives, Self }): Block => ({
        id: ProfileId,
        heading: (
          <>
            <b>{Name}</b>
            {Room && <small>Room {Room}</small>}
            <StandingBadge standing={Standing} />
          </>
        ),
        remark: Relatives.length === 0 ? NO_RELATIVE : undefined,
        people: Self ? [...Relatives, { ...Self, Relationship: 'Self' }] : Relatives,
      })),
    [proof],
  );
  const others = proof.Others.map((person): Block => ({
    id: person.ProfileId,
    people: [{ ...person, Relationship: UserTypeMappings[person.UserType] }],
  }));
  const filters = [standing && STANDING_LABELS[standing], search && `“${search}”`].filter(Boolean);

  return (
    <>
      {isPartial && <PartialPrintWarning />}
      {!inline && proof.Wordings.length > 0 && <ExactWords wordings={proof.Wordings} />}
      <Flex gap="3" wrap="wrap" _print={{ display: 'none' }}>
        <SearchInput
          label="Search people"
          value={search}
          onChange={(text) => change({ search: text, page: null })}
        />
        <Select
          aria-label="Residents shown"
          width={{ base: 'full', md: '60' }}
          options={[
            { value: '', label: 'All residents' },
            ...STANDINGS.map((value) => ({ value, label: STANDING_LABELS[value] })),
          ]}
          value={standing ?? ''}
          onChange={({ target }) => change({ standing: target.value, page: null })}
        />
      </Flex>
      {filters.length > 0 && (
        <Text role="status" textStyle="sm" fontWeight="semibold">
          Showing {proof.Totals.MatchingResidents.toLocaleString('en-US')} of{' '}
          {proof.Totals.Residents.toLocaleString('en-US')} residents: {filters.join(', ')}
        </Text>
      )}
      {residents.length > 0 && (
        <Section title="By Resident" description="Residents with nobody reached come first.">
          <ProofTable label="By resident" heading="Resident" blocks={residents} wordings={inline} />
        </Section>
      )}
      {others.length > 0 && (
        <Section
          title="Other Recipients"
          description="Staff, and others who were not a current resident's relative."
        >
          <ProofTable label="Other recipients" blocks={others} wordings={inline} />
        </Section>
      )}
      {proof.Pagination.TotalPages > 1 && <Paginator pagination={proof.Pagination} onPage={onPage} />}
      {proof.Pagination.TotalItems === 0 && (
        <Box layerStyle="surface">
          <EmptyState
            action={
              <Button variant="outline" onClick={() => change({ search: null, standing: null })}>
                Remove Filters
              </Button>
            }
          />
        </Box>
      )}
    </>
  );
}
