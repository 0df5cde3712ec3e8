import { Box, Button, FieldFrame, Flex, Select } from '@hearthline/shared-ui';
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from 'lucide-react';
import { optionsOf, SORT_LABELS } from './filters';

interface SortBarProps {
  field: string;
  direction: 'asc' | 'desc';
  onSort: (sort: { sortField?: string; sortDirection?: string }) => void;
}

export function SortBar({ field, direction, onSort }: SortBarProps) {
  const isUp = direction === 'asc';
  return (
    <Flex align="flex-end" gap="2" flex={{ base: '1', md: 'none' }}>
      <Box flex="1" minW="11rem">
        <FieldFrame label="Sort by">
          {(aria) => (
            <Select
              {...aria}
              options={optionsOf(SORT_LABELS)}
              value={field}
              onChange={({ target }) => onSort({ sortField: target.value })}
            />
          )}
        </FieldFrame>
      </Box>
      <Button
        variant="outline"
        px="3"
        title="Reverse the order"
        onClick={() => onSort({ sortDirection: isUp ? 'desc' : 'asc' })}
      >
        {isUp ? <ArrowUpNarrowWide aria-hidden /> : <ArrowDownWideNarrow aria-hidden />}
        {isUp ? 'Ascending' : 'Descending'}
      </Button>
    </Flex>
  );
}
