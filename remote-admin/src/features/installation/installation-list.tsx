import { Button, type Column, DataTable, Text } from '@hearthline/shared-ui';
import { type LucideIcon, Plus } from 'lucide-react';

interface InstallationListProps<Row> {
  label: string;
  purpose: string;
  icon: LucideIcon;
  columns: Column<Row>[];
  rows: Row[] | undefined;
  rowKey: (row: Row) => string | number;
  addLabel: string;
  onAdd: () => void;
}

export function InstallationList<Row>({
  purpose,
  icon,
  addLabel,
  onAdd,
  ...table
}: InstallationListProps<Row>) {
  return (
    <DataTable
      {...table}
      empty={{ icon, title: `No ${table.label.toLowerCase()} yet` }}
      toolbar={
        <>
          <Text flex="1 1 16rem" textStyle="sm" color="fg.muted">
            {purpose}
          </Text>
          <Button colorPalette="brand" disabled={!table.rows} onClick={onAdd}>
            <Plus aria-hidden /> {addLabel}
          </Button>
        </>
      }
    />
  );
}
