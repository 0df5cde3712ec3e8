import { chakra, Table } from '@chakra-ui/react';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';

export interface Column<Row> {
  /** Also the `field` that sorting by this column reports. */
  id: string;
  header: string;
  cell: (row: Row) => ReactNode;
  sortable?: boolean;
  align?: 'start' | 'end';
  width?: string;
  hideOnPhone?: boolean;
}

export interface Sort {
  field: string;
  direction: 'asc' | 'desc';
}

interface ColumnHeaderProps<Row> {
  column: Column<Row>;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
}

export function ColumnHeader<Row>({ column, sort, onSort }: ColumnHeaderProps<Row>) {
  const direction = sort?.field === column.id ? sort.direction : undefined;
  const Arrow = direction ? { asc: ArrowUp, desc: ArrowDown }[direction] : ChevronsUpDown;
  return (
    <Table.ColumnHeader
      scope="col"
      aria-sort={direction && (direction === 'asc' ? 'ascending' : 'descending')}
      width={{ md: column.width }}
      textAlign={column.align}
      textStyle="xs"
      fontWeight="semibold"
      color={direction ? 'fg' : 'fg.muted'}
      whiteSpace="nowrap"
      px="4"
      py="2"
      h={{ md: '10' }}
      mdDown={column.sortable ? { border: '0', ps: '0', pe: '3' } : { display: 'none' }}
    >
      {column.sortable ? (
        <chakra.button
          type="button"
          display="inline-flex"
          alignItems="center"
          gap="1"
          minH="6"
          cursor="button"
          borderRadius="l1"
          _hover={{ color: 'fg' }}
          onClick={() => onSort?.({ field: column.id, direction: direction === 'asc' ? 'desc' : 'asc' })}
        >
          {column.header}
          <Arrow size={14} aria-hidden />
        </chakra.button>
      ) : (
        column.header
      )}
    </Table.ColumnHeader>
  );
}
