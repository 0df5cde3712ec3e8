import { listGroups, type ProfileFilter } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { Button, Dialog, Field, Select, Stack } from '@hearthline/shared-ui';
import { useState } from 'react';
import { useTypeLabels } from '../profile/use-type-labels';

export const NO_FILTERS = { filterType: 'All', filterGroup: '0', searchField: 'All' };
export type Filters = typeof NO_FILTERS;

const SEARCH_FIELDS = [
  { value: 'All', label: 'Name, room, phone or email' },
  { value: 'FirstName', label: 'First Name' },
  { value: 'LastName', label: 'Last Name' },
  { value: 'RoomNumber', label: 'Room Number' },
  { value: 'JobClassification', label: 'Job Classification' },
  { value: 'Role', label: 'Role' },
  { value: 'CustomField', label: 'Custom fields' },
] satisfies { value: ProfileFilter['searchField']; label: string }[];

export function FilterDialog({
  filters,
  onClose,
}: {
  filters: Filters;
  onClose: (filters: Filters) => void;
}) {
  const [draft, setDraft] = useState(filters);
  const types = useTypeLabels().options;
  const groups = (useApi(listGroups, {}).data ?? []).map(({ Id, Name }) => ({
    value: String(Id),
    label: Name,
  }));
  const choices = [
    { name: 'filterType', label: 'Type', options: [{ value: 'All', label: 'All types' }, ...types] },
    { name: 'filterGroup', label: 'Group', options: [{ value: '0', label: 'All groups' }, ...groups] },
    { name: 'searchField', label: 'Search By', options: SEARCH_FIELDS },
  ] as const;

  return (
    <Dialog
      open
      onClose={() => onClose(filters)}
      size="sm"
      title="Filter Profiles"
      footer={
        <>
          <Button variant="outline" onClick={() => onClose(NO_FILTERS)}>
            Clear filters
          </Button>
          <Button onClick={() => onClose(draft)}>Apply</Button>
        </>
      }
    >
      <Stack gap="4">
        {choices.map(({ name, label, options }) => (
          <Field.Root key={name}>
            <Field.Label>{label}</Field.Label>
            <Select
              options={options}
              value={draft[name]}
              onChange={({ target }) => setDraft({ ...draft, [name]: target.value })}
            />
          </Field.Root>
        ))}
      </Stack>
    </Dialog>
  );
}
