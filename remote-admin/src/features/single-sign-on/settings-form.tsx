import { getSingleSignOnSettings } from '@hearthline/shared-api/identity';
import {
  Button,
  type Send,
  Stack,
  StatusBadge,
  toast,
  type UseFormReturn,
  useUnsavedChangesGuard,
  useWrite,
} from '@hearthline/shared-ui';
import type { ReactNode } from 'react';

interface SettingsFormProps<Values extends object, Output> {
  form: UseFormReturn<Values, unknown, Output>;
  /** As in "Save SAML settings". */
  name: string;
  /** Resolves with the values as stored, or with nothing if the user thought better of it. */
  save: (values: Output, send: Send) => Promise<NoInfer<Values> | undefined>;
  children: ReactNode;
}

/** One section's fields, which are saved apart from the others'. */
export function SettingsForm<Values extends object, Output>({
  form,
  name,
  save,
  children,
}: SettingsFormProps<Values, Output>) {
  const write = useWrite({ form, refresh: [getSingleSignOnSettings] });
  const { isDirty } = form.formState;
  useUnsavedChangesGuard(isDirty);

  const submit = form.handleSubmit((values) =>
    write.run(async (send) => {
      const stored = await save(values, send);
      if (!stored) return;
      form.reset(stored);
      toast.success(`The ${name} settings are saved.`);
    }),
  );

  return (
    <form onSubmit={submit} noValidate>
      <Stack gap="4" maxW="2xl">
        {children}
        <Button
          type="submit"
          alignSelf="start"
          loading={write.isBusy}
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
