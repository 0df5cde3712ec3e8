import {
  addOrganization,
  deleteOrganization,
  getInstallation,
  type Installation,
  renameOrganization,
} from '@hearthline/shared-api/administration';
import { type Column, HStack, type Send, TextField, toast, useSchemaForm } from '@hearthline/shared-ui';
import { Network } from 'lucide-react';
import { useState } from 'react';
import { FormDialog } from '../../forms/form-dialog';
import { RowButton } from '../../lists/cells';
import { useAction } from '../../lists/use-action';
import { InstallationList } from './installation-list';

type Organization = Installation['Organizations'][number];

function OrganizationDialog({ Id, Name = '', onClose }: Partial<Organization> & { onClose: () => void }) {
  const form = useSchemaForm(addOrganization.body, { Name });
  async function save(body: { Name: string }, send: Send) {
    await (Id ? send(renameOrganization, { params: { id: Id }, body }) : send(addOrganization, { body }));
    toast.success(`${body.Name} is saved.`);
  }
  return (
    <FormDialog
      title={Id ? `Rename ${Name}` : 'New organization'}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      refresh={[getInstallation]}
      onClose={onClose}
    >
      <TextField control={form.control} name="Name" label="Name" required />
    </FormDialog>
  );
}

export function OrganizationsTab({ installation }: { installation?: Installation }) {
  const perform = useAction(getInstallation);
  const [naming, setNaming] = useState<Partial<Organization>>();
  const accountsOf = ({ Id }: Organization) =>
    installation?.Accounts.filter(({ OrganizationId }) => OrganizationId === Id).map(({ Name }) => Name) ??
    [];

  const remove = ({ Id, Name }: Organization) =>
    perform({
      question: {
        title: `Delete ${Name}`,
        message: 'It has no accounts, so nothing else is lost.',
        confirmLabel: 'Delete',
        destructive: true,
      },
      run: (send) => send(deleteOrganization, { params: { id: Id } }),
      done: `${Name} is deleted.`,
    });

  const columns: Column<Organization>[] = [
    { id: 'name', header: 'Name', cell: ({ Name }) => Name },
    { id: 'accounts', header: 'Accounts', cell: (row) => accountsOf(row).join(', ') || 'None' },
    {
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (row) => (
        <HStack gap="1.5" justify={{ md: 'flex-end' }}>
          {accountsOf(row).length === 0 && (
            <RowButton label="Delete" subject={row.Name} onClick={() => remove(row)} />
          )}
          <RowButton label="Rename" subject={row.Name} onClick={() => setNaming(row)} />
        </HStack>
      ),
    },
  ];

  return (
    <>
      <InstallationList
        label="Organizations"
        purpose="An organization groups the accounts of one operator. An empty one can be deleted."
        icon={Network}
        columns={columns}
        rows={installation?.Organizations}
        rowKey={({ Id }) => Id}
        addLabel="New organization"
        onAdd={() => setNaming({})}
      />
      {naming && <OrganizationDialog {...naming} onClose={() => setNaming(undefined)} />}
    </>
  );
}
