import { formatPhone } from '@hearthline/shared-api';
import { listTenantProfiles, type Profile } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  LoadError,
  SearchInput,
  Section,
  Select,
  Skeleton,
  Text,
} from '@hearthline/shared-ui';
import { useEffect, useRef, useState } from 'react';
import { useTypeLabels } from '../../profile/use-type-labels';

interface Choice {
  chosen?: Profile;
  onChoose: (choice: { accountId: number; profile: Profile } | undefined) => void;
}

interface PagesProps extends Choice {
  accountId: number;
  query: { searchValue: string; userFilterType: string };
  page: number;
}

/** One page of the list, followed by the next once its end has been in view. */
function Pages(props: PagesProps) {
  const { accountId, query, page, chosen, onChoose } = props;
  const { labels } = useTypeLabels();
  const { data, error, mutate } = useApi(listTenantProfiles, {
    params: { id: accountId },
    query: { ...query, page, excludeSharedProfiles: true },
  });
  const [wantsNext, setWantsNext] = useState(false);
  const hasNext = data !== undefined && page < data.Pagination.TotalPages;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!hasNext || !end.current) return;
    const observer = new IntersectionObserver(
      (seen) => seen.some((one) => one.isIntersecting) && setWantsNext(true),
    );
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [hasNext]);

  if (!data) return error ? <LoadError error={error} onRetry={() => mutate()} /> : <Skeleton h="24" />;
  if (data.Pagination.TotalItems === 0)
    return (
      <EmptyState description="Residents, and people who are in this account already, are not listed." />
    );
  return (
    <>
      {data.Profiles.map((profile) => (
        <Button
          key={profile.CustomerProfileID}
          variant="ghost"
          aria-pressed={profile.CustomerProfileID === chosen?.CustomerProfileID}
          _pressed={{ bg: 'brand.50', color: 'brand.700' }}
          w="full"
          justifyContent="space-between"
          onClick={() => onChoose({ accountId, profile })}
        >
          <Text as="span" truncate>
            {profile.LastName}, {profile.FirstName}
          </Text>{' '}
          <Text as="span" color="fg.muted" fontWeight="normal">
            {[labels[profile.UserType], formatPhone(profile.MobilePhone)].filter(Boolean).join(' · ')}
          </Text>
        </Button>
      ))}
      {hasNext && (wantsNext ? <Pages {...props} page={page + 1} /> : <Box ref={end} h="10" />)}
    </>
  );
}

export function SourceList({ accounts, ...choice }: Choice & { accounts: { Id: number; Name: string }[] }) {
  const [accountId, setAccountId] = useState(accounts[0]?.Id ?? 0);
  const [query, setQuery] = useState({ searchValue: '', userFilterType: 'All' });
  const { options } = useTypeLabels();
  return (
    <Section title="Choose a person">
      <Flex gap="2" wrap="wrap" mb="3">
        <Select
          aria-label="Source account"
          flex="1 1 10rem"
          options={accounts.map(({ Id, Name }) => ({ value: String(Id), label: Name }))}
          value={accountId}
          onChange={({ target }) => {
            setAccountId(Number(target.value));
            choice.onChoose(undefined);
          }}
        />
        <Select
          aria-label="Type"
          flex="1 1 8rem"
          options={[
            { value: 'All', label: 'Both types' },
            ...options.filter(({ value }) => value !== 'Member'),
          ]}
          value={query.userFilterType}
          onChange={({ target }) => setQuery({ ...query, userFilterType: target.value })}
        />
        <SearchInput
          label="Search profiles"
          maxW="none"
          value={query.searchValue}
          onChange={(searchValue) => setQuery({ ...query, searchValue })}
        />
      </Flex>
      <Box
        role="group"
        aria-label="Profiles"
        maxH={{ base: '64', lg: '26rem' }}
        overflowY="auto"
        p="1"
        mx="-1"
      >
        <Pages
          key={JSON.stringify([accountId, query])}
          {...choice}
          accountId={accountId}
          query={query}
          page={1}
        />
      </Box>
    </Section>
  );
}
