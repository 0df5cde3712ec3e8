import {
  inviteStaff,
  listStaff,
  type Preset,
  PRESETS,
  rightsBeyond,
  StaffIdentity,
} from '@hearthline/shared-api/administration';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  CheckboxField,
  SelectField,
  type Send,
  SimpleGrid,
  TextField,
  useSchemaForm,
} from '@hearthline/shared-ui';
import * as v from 'valibot';
import { FormDialog } from '../../forms/form-dialog';
import { startPageOptions } from './start-pages';
import { useFollowMail } from './use-follow-mail';

const NONE: Preset = { name: 'None yet', roles: [], permissions: [] };
const ACCESS: Preset[] = [NONE, ...PRESETS, { name: 'Admin', roles: ['Admin'], permissions: [] }];

const InvitationForm = v.object({
  ...StaffIdentity.entries,
  Access: v.string(),
  StartPath: v.string(),
  RequiresMfa: v.boolean(),
});

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const own = useActiveSession().user;
  const followMail = useFollowMail();
  const form = useSchemaForm(InvitationForm, {
    FirstName: '',
    LastName: '',
    Email: '',
    Access: NONE.name,
    StartPath: '/calendar',
    RequiresMfa: false,
  });
  const { control } = form;

  async function invite({ Access, ...person }: v.InferOutput<typeof InvitationForm>, send: Send) {
    const { roles, permissions } = ACCESS.find(({ name }) => name === Access) ?? NONE;
    const user = await send(inviteStaff, {
      body: { ...person, Roles: [...roles], Permissions: [...permissions] },
    });
    void followMail(user, 'Invitation');
  }

  return (
    <FormDialog
      title="Invite a user"
      description="They get a mail with a link that works for 7 days."
      form={form}
      submitLabel="Send invitation"
      onSubmit={invite}
      refresh={[listStaff]}
      onClose={onClose}
    >
      <SimpleGrid columns={{ sm: 2 }} gap="4">
        <TextField control={control} name="FirstName" label="First name" required />
        <TextField control={control} name="LastName" label="Last name" required />
      </SimpleGrid>
      <TextField
        control={control}
        name="Email"
        label="Email"
        type="email"
        hint="Also their user name."
        required
      />
      <SimpleGrid columns={{ sm: 2 }} gap="4">
        <SelectField
          control={control}
          name="Access"
          label="Access"
          hint="Adjust it in Permission Management."
          options={ACCESS.filter((access) => rightsBeyond(own, access).length === 0).map(({ name }) => name)}
        />
        <SelectField control={control} name="StartPath" label="Start page" options={startPageOptions()} />
      </SimpleGrid>
      <CheckboxField
        control={control}
        name="RequiresMfa"
        label="Require MFA"
        hint="They set up an authenticator app when they first log in."
      />
    </FormDialog>
  );
}
