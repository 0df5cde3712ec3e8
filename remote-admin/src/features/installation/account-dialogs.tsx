import {
  addAccount,
  changeAccount,
  getInstallation,
  type Installation,
  StaffIdentity,
} from '@hearthline/shared-api/administration';
import { listOwnAccounts } from '@hearthline/shared-api/identity';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  CheckboxField,
  SelectField,
  type Send,
  SimpleGrid,
  TextField,
  toast,
  useSchemaForm,
} from '@hearthline/shared-ui';
import * as v from 'valibot';
import { FormDialog } from '../../forms/form-dialog';
import { everyTimeZone } from '../../forms/time-zones';
import { useFollowingForm } from '../../forms/use-following-form';

interface DialogProps {
  organizations: Installation['Organizations'];
  onClose: () => void;
}

const OrganizationId = v.pipe(
  v.string(),
  v.transform((id) => (id ? Number(id) : null)),
);
const organizationOptions = (organizations: Installation['Organizations']) => [
  { value: '', label: 'None' },
  ...organizations.map(({ Id, Name }) => ({ value: String(Id), label: Name })),
];

const { Name, TimeZone } = addAccount.body.entries;
const Opening = v.object({ Name, TimeZone, OrganizationId, ...StaffIdentity.entries });

export function NewAccountDialog({ organizations, onClose }: DialogProps) {
  const zone = useActiveSession().user.AccountTimezone;
  const form = useSchemaForm(Opening, {
    Name: '',
    TimeZone: zone,
    OrganizationId: '',
    FirstName: '',
    LastName: '',
    Email: '',
  });
  const { control } = form;

  async function open({ FirstName, LastName, Email, ...account }: v.InferOutput<typeof Opening>, send: Send) {
    await send(addAccount, { body: { ...account, Admin: { FirstName, LastName, Email } } });
    toast.success(`${account.Name} is created, and ${Email} is invited.`);
  }

  return (
    <FormDialog
      title="New account"
      description="Its first Admin is invited by mail."
      form={form}
      submitLabel="Create account"
      onSubmit={open}
      refresh={[getInstallation]}
      onClose={onClose}
    >
      <TextField control={control} name="Name" label="Account name" required />
      <SelectField
        control={control}
        name="OrganizationId"
        label="Organization"
        options={organizationOptions(organizations)}
      />
      <SelectField control={control} name="TimeZone" label="Time zone" options={everyTimeZone(zone)} />
      <SimpleGrid columns={{ sm: 2 }} gap="4">
        <TextField control={control} name="FirstName" label="Admin's first name" required />
        <TextField control={control} name="LastName" label="Admin's last name" required />
      </SimpleGrid>
      <TextField control={control} name="Email" label="Admin's email" type="email" required />
    </FormDialog>
  );
}

const Change = v.object({ Name, OrganizationId, IconUsersOnly: v.boolean() });

export function EditAccountDialog({
  account,
  organizations,
  onClose,
}: DialogProps & { account: Installation['Accounts'][number] }) {
  const saved = {
    Name: account.Name,
    OrganizationId: String(account.OrganizationId ?? ''),
    IconUsersOnly: account.IconUsersOnly,
  };
  const form = useSchemaForm(Change, saved);
  useFollowingForm(form, saved);
  const { control } = form;

  async function save(change: v.InferOutput<typeof Change>, send: Send) {
    const body = { ...change, Version: account.Version };
    await send(changeAccount, { params: { id: account.Id }, body });
    toast.success(`${change.Name} is saved.`);
  }

  return (
    <FormDialog
      title={`Edit ${account.Name}`}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      refresh={[getInstallation, listOwnAccounts]}
      onClose={onClose}
    >
      <TextField
        control={control}
        name="Name"
        label="Account name"
        hint="As the account switcher shows it."
        required
      />
      <SelectField
        control={control}
        name="OrganizationId"
        label="Organization"
        options={organizationOptions(organizations)}
      />
      <CheckboxField
        control={control}
        name="IconUsersOnly"
        label="Users are managed elsewhere"
        hint="At its identity provider or partner. The account loses User Management and Permission Management."
      />
    </FormDialog>
  );
}
