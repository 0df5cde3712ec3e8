import { useActiveSession } from '@hearthline/shared-auth';
import {
  Button,
  Checkbox,
  Flex,
  Link,
  SearchInput,
  Select,
  Stack,
  VisuallyHidden,
} from '@hearthline/shared-ui';
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from 'lucide-react';
import { useRef } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { type Filters, TYPE_OF, TYPE_WORDS } from './use-filters';

const READ_OPTIONS = [
  { value: 'all', label: 'All' },
  { value: 'unread', label: 'Unread' },
  { value: 'read', label: 'Read' },
];

/** While no filter is set. */
export const FILTER_BAR_HEIGHT = 'calc(6.25rem + 1px)';

export function FilterBar({ filters, total }: { filters: Filters; total: number | undefined }) {
  const { UserTypeMappings } = useActiveSession().info.AccountDetail;
  const { search, isOldestFirst, readStatus, types, change, isActive } = filters;
  const bar = useRef<HTMLDivElement>(null);
  const order = isOldestFirst ? 'oldest first' : 'newest first';

  function setType(word: string, isWanted: boolean) {
    const next = TYPE_WORDS.filter((one) => (one === word ? isWanted : types.includes(one)));
    change({ userType: next.length === TYPE_WORDS.length ? null : next.join(',') });
  }

  return (
    <Stack ref={bar} role="search" aria-label="Filters" gap="2" px="4" pt="3" pb="2" borderBottomWidth="1px">
      <Flex gap="2">
        <SearchInput
          label="Search conversations"
          placeholder="Search"
          maxW="none"
          value={search}
          onChange={(text) => change({ search: text })}
        />
        <Select
          aria-label="Read status"
          width="28"
          flex="none"
          options={READ_OPTIONS}
          value={readStatus}
          onChange={({ target }) => change({ readStatus: target.value === 'all' ? null : target.value })}
        />
      </Flex>
      <Flex align="center" columnGap="3" wrap="wrap">
        <Flex role="group" aria-label="User types" columnGap="3" wrap="wrap">
          {TYPE_WORDS.map((word) => (
            <Checkbox
              key={word}
              size="sm"
              checked={types.includes(word)}
              disabled={types.length === 1 && types.includes(word)}
              onChange={(isWanted) => setType(word, isWanted)}
            >
              {UserTypeMappings[TYPE_OF[word]]}
            </Checkbox>
          ))}
        </Flex>
        <Button
          variant="ghost"
          size="xs"
          px="1.5"
          ms="auto"
          me="-1.5"
          title={`Now ${order}`}
          onClick={() => change({ orderby: isOldestFirst ? '-new' : '+new' })}
        >
          Sort by Date <VisuallyHidden>(now {order})</VisuallyHidden>
          {isOldestFirst ? <ArrowUpNarrowWide aria-hidden /> : <ArrowDownWideNarrow aria-hidden />}
        </Button>
      </Flex>
      {isActive && (
        <Flex justify="space-between" align="center" textStyle="sm" color="fg.muted">
          <span role="status">{total !== undefined && `${total} conversation${total === 1 ? '' : 's'}`}</span>
          <Link asChild minH="6" color="brand.600">
            {/* The link goes with the filters, and the focus must not go with it. */}
            <RouterLink to="/smsinbox" onClick={() => bar.current?.querySelector('select')?.focus()}>
              Remove Filters
            </RouterLink>
          </Link>
        </Flex>
      )}
    </Stack>
  );
}
