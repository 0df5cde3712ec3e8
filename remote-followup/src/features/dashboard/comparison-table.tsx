import { type Column, DataTable, HStack, VisuallyHidden } from '@hearthline/shared-ui';
import { Minus, TrendingDown, TrendingUp } from 'lucide-react';
import type { Comparison } from './use-dashboard';

const TRENDS = [
  { Icon: TrendingDown, color: 'fg.error', word: 'Down' },
  { Icon: Minus, color: 'fg.muted', word: 'No change' },
  { Icon: TrendingUp, color: 'fg.success', word: 'Up' },
] as const;

function Trend({ current, previous }: Comparison) {
  const { Icon, color, word } = TRENDS[Math.sign(current - previous) + 1] ?? TRENDS[1];
  return (
    <HStack color={color} gap="1.5">
      <Icon size={16} aria-hidden />
      {current === previous ? (
        <VisuallyHidden>{word}</VisuallyHidden>
      ) : (
        `${word} ${Math.abs(current - previous)}`
      )}
    </HStack>
  );
}

export function ComparisonTable({ heading, rows }: { heading: 'Tag' | 'Status'; rows: Comparison[] }) {
  const columns: Column<Comparison>[] = [
    {
      id: 'name',
      header: heading,
      cell: ({ name }) => (heading === 'Status' && name === 'EnteredProgram' ? 'Entered Program' : name),
    },
    { id: 'current', header: 'Current', align: 'end', cell: ({ current }) => current },
    { id: 'previous', header: 'Previous', align: 'end', cell: ({ previous }) => previous },
    { id: 'trend', header: 'Trend', cell: (row) => <Trend {...row} /> },
  ];
  const empty = { title: 'No tags yet', description: 'Tags that you give to patients are counted here.' };
  return (
    <DataTable
      label={`${heading} Summary`}
      columns={columns}
      rows={rows}
      rowKey={({ name }) => name}
      empty={empty}
    />
  );
}
