import {
  listStaff,
  type StaffChange,
  type StaffUser,
  updateStaff,
} from '@hearthline/shared-api/administration';
import {
  CheckboxField,
  Notice,
  SelectField,
  type Send,
  SimpleGrid,
  TextField,
  toast,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { FormDialog } from '../../forms/form-dialog';
import { useFollowingForm } from '../../forms/use-following-form';
import { fullName } from '../../access-names';
import { startPageOptions } from './start-pages';

export function EditUserDialog({ user, onClose }: { user: StaffUser; onClose: () => void }) {
  const { FirstName, LastName, StartPath, RequiresMfa, Version } = user;
  const saved = { FirstName, LastName, StartPath, RequiresMfa, Version };
  const form = useSchemaForm(updateStaff.body, saved);
  useFollowingForm(form, saved);
  const { control } = form;
  // Until an invitation is accepted, the name is only the one written on it.
  const whyNameLocked = user.Status === 'Invited' ? null : user.WhyCredentialsLocked;

  async function save(body: StaffChange, send: Send) {
    await send(updateStaff, { params: { id: user.Id }, body });
    toast.success(`${fullName(body)} is saved.`);
  }

  return (
    <FormDialog
      title={`Edit ${fullName(user)}`}
      description={user.Email}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      refresh={[listStaff]}
      onClose={onClose}
    >
      {whyNameLocked && <Notice>{whyNameLocked}</Notice>}
      <SimpleGrid columns={{ sm: 2 }} gap="4">
        <TextField
          control={control}
          name="FirstName"
          label="First name"
          required
          disabled={Boolean(whyNameLocked)}
        />
        <TextField
          control={control}
          name="LastName"
          label="Last name"
          required
          disabled={Boolean(whyNameLocked)}
        />
      </SimpleGrid>
      <SelectField
        control={control}
        name="StartPath"
        label="Start page"
        options={startPageOptions(StartPath)}
      />
      <CheckboxField
        control={control}
        name="RequiresMfa"
        label="Require MFA"
        hint={
          user.AccountRequiresMfa
            ? 'This account requires MFA of every user, so it holds for them with or without this.'
            : 'They cannot work in this account without an authenticator app, from the moment that you save.'
        }
      />
    </FormDialog>
  );
}
