import { IGNORED_COLUMN, type ImportLayout } from '@hearthline/shared-api/people';
import { Button, Field, Flex, Select, SimpleGrid, Stack, Text } from '@hearthline/shared-ui';
import { Columns3 } from 'lucide-react';
import { useState } from 'react';
import type { Answers } from './send-file';

const MAY_REPEAT = [IGNORED_COLUMN, 'NewCustomField', 'LabeledPhone'];

interface ColumnMappingProps {
  layout: ImportLayout;
  mapping: Answers['mapping'];
  startsOpen: boolean;
  onChange: (mapping: Answers['mapping']) => void;
}

export function ColumnMapping({
  layout: { Columns, Fields },
  mapping,
  startsOpen,
  onChange,
}: ColumnMappingProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  const options = [
    { value: IGNORED_COLUMN, label: 'Leave out' },
    ...Fields.map(({ Id, Label }) => ({ value: Id, label: Label })),
  ];
  const fieldOf = (column: (typeof Columns)[number]) =>
    mapping?.[column.Position] ?? column.Field ?? IGNORED_COLUMN;

  // The column that had the field is left out, rather than take another meaning unasked.
  function choose(position: number, field: string) {
    const displaced = Columns.filter((column) => fieldOf(column) === field && !MAY_REPEAT.includes(field));
    onChange({
      ...mapping,
      ...Object.fromEntries(displaced.map(({ Position }) => [Position, IGNORED_COLUMN])),
      [position]: field,
    });
  }

  return (
    <Stack gap="4">
      <Flex>
        <Button variant="outline" size="sm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Columns3 aria-hidden /> {isOpen ? 'Hide columns' : 'Change columns'}
        </Button>
      </Flex>
      {isOpen && (
        <SimpleGrid role="group" aria-label="Columns" columns={{ base: 1, sm: 2, xl: 4 }} gap="4">
          {Columns.map((column) => (
            <Field.Root key={column.Position} minW="0" gap="1">
              <Field.Label>{column.Heading || `Column ${column.Position}`}</Field.Label>
              <Select
                options={options}
                value={fieldOf(column)}
                onChange={({ target }) => choose(column.Position, target.value)}
              />
              <Text textStyle="xs" color="fg.muted" maxW="full" truncate>
                {column.Sample ? `For example: ${column.Sample}` : 'Empty'}
              </Text>
            </Field.Root>
          ))}
        </SimpleGrid>
      )}
    </Stack>
  );
}
