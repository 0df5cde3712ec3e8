import {
  AccountSettings,
  getAccountSettings,
  saveAccountSettings,
} from '@hearthline/shared-api/administration';
import { useApi } from '@hearthline/shared-auth';
import { Stack, toast, useSchemaForm, useUnsavedChangesGuard, useWrite } from '@hearthline/shared-ui';
import { SaveBar } from '../../forms/save-bar';
import { STALE_SAVE } from '../../forms/stale-save';
import { useFollowingForm } from '../../forms/use-following-form';
import { Loaded } from '../../forms/loaded';
import {
  CommunitySection,
  DateLabelsSection,
  FeaturesSection,
  LanguagesSection,
  SenderSection,
  TypeLabelsSection,
} from './settings-sections';

interface SettingsFormProps {
  saved: AccountSettings;
  onCopy: (settings: AccountSettings) => Promise<unknown>;
}

function SettingsForm({ saved, onCopy }: SettingsFormProps) {
  const form = useSchemaForm(AccountSettings, saved);
  useFollowingForm(form, saved);
  const { control } = form;
  const { errors, isDirty } = form.formState;
  const write = useWrite<AccountSettings>({ form, handles: ['stale'] });
  useUnsavedChangesGuard(isDirty);

  const submit = form.handleSubmit(
    async (body) => {
      const { failure } = await write.run(async (send) => {
        const copy = await send(saveAccountSettings, { body });
        form.reset(copy);
        await onCopy(copy);
        toast.success('The settings are saved.');
      });
      if (!failure?.current) return;
      await onCopy(failure.current);
      toast.error(STALE_SAVE);
    },
    // The form is long, and what is wrong may be out of view.
    () => toast.error('Nothing was saved. Correct what is marked in red.'),
  );

  return (
    <Stack asChild gap="5">
      <form onSubmit={submit} noValidate>
        <CommunitySection control={control} />
        <SenderSection control={control} />
        <TypeLabelsSection control={control} errors={errors} />
        <DateLabelsSection control={control} errors={errors} />
        <LanguagesSection control={control} />
        <FeaturesSection control={control} />
        <SaveBar hasChanges={isDirty} isSaving={write.isBusy} onDiscard={() => form.reset(saved)} />
      </form>
    </Stack>
  );
}

export default function AccountTab() {
  const settings = useApi(getAccountSettings, {});
  return (
    <Stack maxW="4xl">
      <Loaded load={settings}>
        {(saved) => <SettingsForm saved={saved} onCopy={(copy) => settings.mutate(copy)} />}
      </Loaded>
    </Stack>
  );
}
