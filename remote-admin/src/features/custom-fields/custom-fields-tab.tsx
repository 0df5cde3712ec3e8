import {
  type CustomFieldList,
  getCustomFieldList,
  MAX_CUSTOM_FIELDS,
  saveCustomFieldList,
} from '@hearthline/shared-api/administration';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  type Column,
  DataTable,
  HStack,
  IconButton,
  type Send,
  Text,
  toast,
} from '@hearthline/shared-ui';
import { ArrowDown, ArrowUp, ListPlus, Plus } from 'lucide-react';
import { useState } from 'react';
import { RowButton } from '../../lists/cells';
import { useAction } from '../../lists/use-action';
import { FieldNameDialog } from './field-name-dialog';

type CustomField = CustomFieldList['Fields'][number];

const MOVES = [
  { word: 'up', step: -1, Icon: ArrowUp },
  { word: 'down', step: 1, Icon: ArrowDown },
];

export default function CustomFieldsTab() {
  const { data, error, mutate } = useApi(getCustomFieldList, {});
  const perform = useAction(getCustomFieldList);
  const [naming, setNaming] = useState<Partial<CustomField>>();
  const fields = data?.Fields ?? [];
  const without = ({ Id }: Partial<CustomField>) => fields.filter((field) => field.Id !== Id);

  async function save(Fields: CustomField[], send: Send) {
    const saved = await send(saveCustomFieldList, { body: { Fields, Version: data?.Version } });
    await mutate(saved, { revalidate: false });
  }

  async function saveName(FieldName: string, send: Send) {
    const Id = naming?.Id;
    const renamed = fields.map((field) => (field.Id === Id ? { Id, FieldName } : field));
    await save(Id ? renamed : [...fields, { FieldName }], send);
    toast.success(`${FieldName} is saved.`);
  }

  const move = (field: CustomField, to: number) =>
    perform({
      run: (send) => save([...without(field).slice(0, to), field, ...without(field).slice(to)], send),
      done: `${field.FieldName} is now number ${to + 1}.`,
    });

  const remove = (field: CustomField) =>
    perform({
      question: {
        title: `Delete ${field.FieldName}`,
        message:
          'The field goes from every profile, and is left empty in messages that are already scheduled. This cannot be undone.',
        confirmLabel: 'Delete',
        destructive: true,
      },
      run: (send) => save(without(field), send),
      done: `${field.FieldName} is deleted.`,
    });

  const columns: Column<CustomField>[] = [
    { id: 'name', header: 'Field', cell: (field) => field.FieldName },
    {
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (field) => (
        <HStack gap="1.5" justify={{ md: 'flex-end' }} wrap="wrap">
          {MOVES.map(({ word, step, Icon }) => {
            const to = fields.indexOf(field) + step;
            return (
              <IconButton
                key={word}
                size="xs"
                variant="ghost"
                aria-label={`Move ${field.FieldName} ${word}`}
                disabled={!fields[to]}
                onClick={() => move(field, to)}
              >
                <Icon aria-hidden />
              </IconButton>
            );
          })}
          <RowButton label="Rename" subject={field.FieldName} onClick={() => setNaming(field)} />
          <RowButton label="Delete" subject={field.FieldName} onClick={() => remove(field)} />
        </HStack>
      ),
    },
  ];

  return (
    <Box maxW="4xl">
      <DataTable
        label="Custom fields"
        columns={columns}
        rows={data?.Fields}
        rowKey={(field) => field.Id ?? field.FieldName}
        error={error}
        onRetry={() => mutate()}
        empty={{
          icon: ListPlus,
          title: 'No custom fields yet',
          description: 'Add one for a detail that profiles have no place for.',
        }}
        toolbar={
          <>
            <Text flex="1 1 16rem" textStyle="sm" color="fg.muted">
              This community's own details for a profile, in order. It can have {MAX_CUSTOM_FIELDS}.
            </Text>
            <Button
              colorPalette="brand"
              disabled={!data || fields.length >= MAX_CUSTOM_FIELDS}
              onClick={() => setNaming({})}
            >
              <Plus aria-hidden /> New field
            </Button>
          </>
        }
      />
      {naming && (
        <FieldNameDialog
          name={naming.FieldName}
          otherNames={without(naming).map((field) => field.FieldName)}
          onSave={saveName}
          onClose={() => setNaming(undefined)}
        />
      )}
    </Box>
  );
}
