import { getSingleSignOnSettings } from '@hearthline/shared-api';
import { useRefresh } from '@hearthline/shared-auth';
import {
  Button,
  showServerErrors,
  Stack,
  StatusBadge,
  toast,
  type UseFormReturn,
  useUnsavedChangesGuard,
} from '@hearthline/shared-ui';
import type { ReactNode } from 'react';

interface SettingsFormProps<Values extends object, Output> {
  form: UseFormReturn<Values, unknown, Output>;
  /** As in "Save SAML settings". */
  name: string;
  /** Resolves with the values as stored, or with nothing if the user thought better of it. */
  save: (values: Output) => Promise<NoInfer<Values> | undefined>;
  children: ReactNode;
}

/** One section's fields, which are saved apart from the others'. */
export function SettingsForm<Values extends object, Output>({
  form,
  name,
  save,
  children,
}: SettingsFormProps<Values, Output>) {
  const refresh = useRefresh();
  const { isDirty, isSubmitting } = form.formState;
  useUnsavedChangesGuard(isDirty);

  const submit = form.handleSubmit(async (values) => {
    try {
      const stored = await save(values);
      if (!stored) return;
      form.reset(stored);
      toast.success(`The ${name} settings are saved.`);
      void refresh(getSingleSignOnSettings);
    } catch (error) {
      showServerErrors(form, error);
    }
  });

  return (
    <form onSubmit={submit} noValidate>
      <Stack gap="4" maxW="2xl">
        {children}
        <Button
          type="submit"
          alignSelf="start"
          loading={isSubmitting}
          {...(isDirty ? { colorPalette: 'brand' } : { variant: 'outline' })}
        >
          Save {name} settings
        </Button>
      </Stack>
    </form>
  );
}

export function OnOrOff({ isOn }: { isOn: boolean }) {
  return <StatusBadge tone={isOn ? 'success' : 'neutral'}>{isOn ? 'On' : 'Off'}</StatusBadge>;
}
