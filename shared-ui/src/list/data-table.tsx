import { Box, Link as ChakraLink, Skeleton, type SystemStyleObject, Table } from '@chakra-ui/react';
import type { MouseEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState, type EmptyStateProps } from '../feedback/empty-state';
import { LoadError } from '../feedback/load-error';
import { type Column, ColumnHeader, type Sort } from './column-header';
import { RowCheckbox, type RowSelection } from './row-checkbox';
import { TableScroller } from './table-scroller';

interface DataTableProps<Row> {
  /** The table's name for screen readers. */
  label: string;
  /** The first column names the row: it holds the row's link, and heads its card on a phone. */
  columns: Column<Row>[];
  /** Undefined while loading. */
  rows: readonly Row[] | undefined;
  rowKey: (row: Row) => string | number;
  rowHref?: (row: Row) => string;
  /** Gives each row a checkbox, and the header one for the rows shown. */
  selection?: RowSelection<Row>;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
  empty?: EmptyStateProps;
  /** Shown only when there are no rows to show instead. */
  error?: unknown;
  onRetry?: () => unknown;
  /** Search and filters, above the rows. */
  toolbar?: ReactNode;
  /** Usually a `Paginator`. */
  footer?: ReactNode;
}

const SKELETON_ROWS = [0, 1, 2, 3, 4, 5];

// Styled once from the body, since a style object for each of a thousand cells is slow on old laptops.
const bodyStyle: SystemStyleObject = {
  '& tr': { borderTopWidth: '1px' },
  '& tr[data-link]': { cursor: 'pointer', _hover: { bg: 'bg.subtle' } },
  '& td': { px: '4', py: '3', overflowWrap: 'break-word' },
  '& td[data-name]': { fontWeight: 'medium' },
  '& tr:has([data-select] :checked)': { bg: 'brand.subtle' },
  md: { '& td[data-align=end]': { textAlign: 'end' }, '& td[data-select]': { py: '0', pe: '0' } },
  mdDown: {
    display: 'block',
    '& tr': { display: 'block', position: 'relative', px: '4', py: '3' },
    '& td': { display: 'block', px: '0', py: '0.5', overflowWrap: 'anywhere' },
    '& td[data-name]': { textStyle: 'md' },
    '& td[data-select]': { position: 'absolute', insetEnd: '3', '& + td': { pe: '8' } },
    '& td[data-label]': {
      display: 'grid',
      gridTemplateColumns: '6rem minmax(0, 1fr)',
      columnGap: '2',
      alignItems: 'baseline',
      _before: { content: 'attr(data-label)', color: 'fg.muted' },
    },
    '& tr td[data-wide-only], & tr td:has(> div:empty:not([class]))': { display: 'none' },
  },
};

const roomForCheckboxes: SystemStyleObject = {
  md: { '& tr > :not(:first-child, :last-child)': { px: '2.5' } },
};

function followRowLink({ target, currentTarget }: MouseEvent<HTMLElement>) {
  const isOwnControl = (target as Element).closest('a, button, input, label, select');
  if (isOwnControl || !currentTarget.contains(target as Node) || getSelection()?.toString()) return;
  currentTarget.querySelector('a')?.click();
}

export function DataTable<Row>(props: DataTableProps<Row>) {
  const { label, columns, rows, rowKey, rowHref, sort, onSort, empty, error, onRetry, toolbar, footer } =
    props;
  const { selection } = props;

  function cellsOf(content: (column: Column<Row>, isFirst: boolean) => ReactNode) {
    return columns.map((column, index) => (
      <td
        key={column.id}
        data-name={index === 0 || undefined}
        data-label={index > 0 ? column.header : undefined}
        data-align={column.align}
        data-wide-only={column.hideOnPhone || undefined}
      >
        <div>{content(column, index === 0)}</div>
      </td>
    ));
  }

  function content() {
    if (!rows && error) return <LoadError error={error} onRetry={() => onRetry?.()} />;
    if (rows?.length === 0) return null;
    return (
      <TableScroller label={label}>
        <Table.Root
          css={selection && roomForCheckboxes}
          aria-label={label}
          aria-busy={!rows}
          mdDown={{ display: 'block' }}
        >
          <Table.Header mdDown={{ display: 'block' }}>
            <Table.Row
              bg="bg.subtle"
              mdDown={{ display: 'flex', flexWrap: 'wrap', px: '4' }}
              css={{ '& th': { border: '0' } }}
            >
              {selection && (
                <Table.Cell
                  py="1"
                  px="0"
                  border="0"
                  md={{ ps: '4', w: '10' }}
                  mdDown={{ order: 1, ms: 'auto', me: '-1' }}
                >
                  <RowCheckbox
                    label="Select all on this page"
                    keys={(rows ?? []).map(rowKey)}
                    selection={selection}
                  />
                </Table.Cell>
              )}
              {columns.map((column) => (
                <ColumnHeader key={column.id} column={column} sort={sort} onSort={onSort} />
              ))}
            </Table.Row>
          </Table.Header>
          <Table.Body css={bodyStyle}>
            {rows?.map((row) => (
              <tr key={rowKey(row)} data-link={rowHref && ''} onClick={rowHref && followRowLink}>
                {selection && (
                  <td data-select>
                    <RowCheckbox
                      label={`Select ${selection.nameOf(row)}`}
                      keys={[rowKey(row)]}
                      selection={selection}
                    />
                  </td>
                )}
                {cellsOf((column, isFirst) =>
                  isFirst && rowHref ? (
                    <ChakraLink asChild color="fg">
                      <Link to={rowHref(row)}>{column.cell(row)}</Link>
                    </ChakraLink>
                  ) : (
                    column.cell(row)
                  ),
                )}
              </tr>
            )) ??
              SKELETON_ROWS.map((key) => (
                <tr key={key} aria-hidden>
                  {selection && <td data-select />}
                  {cellsOf(() => (
                    <Skeleton h="4" my="0.5" w="70%" />
                  ))}
                </tr>
              ))}
          </Table.Body>
        </Table.Root>
      </TableScroller>
    );
  }

  return (
    <Box layerStyle="surface" overflow="hidden">
      {toolbar && (
        <Box display="flex" flexWrap="wrap" alignItems="center" gap="3" p="4" borderBottomWidth="1px">
          {toolbar}
        </Box>
      )}
      {content()}
      {/* Always there, so that a search which leaves nothing is announced. */}
      <div aria-live="polite">{rows?.length === 0 && <EmptyState {...empty} />}</div>
      {footer && Boolean(rows?.length) && (
        <Box px="4" py="3" borderTopWidth="1px">
          {footer}
        </Box>
      )}
    </Box>
  );
}
