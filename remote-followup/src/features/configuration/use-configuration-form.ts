import { type Programme, saveProgramme } from '@hearthline/shared-api';
import { callApi, isApiError } from '@hearthline/shared-auth';
import {
  showServerErrors,
  toast,
  type UseFormReturn,
  useSchemaForm,
  useUnsavedChangesGuard,
} from '@hearthline/shared-ui';
import { useEffect, useState } from 'react';
import { ConfigurationSchema, FIELD_FOR } from './configuration-schema';
import { type ConfigurationValues, settingsOf, valuesOf } from './configuration-values';

export type ConfigurationForm = UseFormReturn<ConfigurationValues, unknown, ConfigurationValues>;

export function useConfigurationForm(program: Programme, onNewer: (program: Programme) => void) {
  const [first] = useState(() => valuesOf(program));
  const form = useSchemaForm(ConfigurationSchema, first);
  const [isEditing, setEditing] = useState(false);
  const [hasConflict, setConflict] = useState(false);
  const { isDirty, isSubmitted } = form.formState;
  const { confirmLeaving } = useUnsavedChangesGuard(isEditing && isDirty);

  useEffect(() => {
    if (!isEditing) form.reset(valuesOf(program));
  }, [form, program, isEditing]);

  // Fields depend on one another, so after a refused save every change checks them all.
  useEffect(() => {
    if (!isSubmitted) return;
    return form.watch((_, { name }) => name && void form.trigger()).unsubscribe;
  }, [form, isSubmitted]);

  function stopEditing() {
    setEditing(false);
    setConflict(false);
  }

  const save = form.handleSubmit(async (values) => {
    try {
      onNewer(await callApi(saveProgramme, { body: settingsOf(values) }));
    } catch (error) {
      if (!isApiError(error) || error.status !== 409) return showServerErrors(form, error, FIELD_FOR);
      const { Current } = error.body as { Current?: Programme };
      if (!Current) return toast.error(error);
      onNewer(Current);
      form.setValue('Version', Current.Version);
      return setConflict(true);
    }
    toast.success('Discharged Patient Configuration successfully saved');
    stopEditing();
  });

  const cancel = async () => (await confirmLeaving()) && stopEditing();
  return { form, isEditing, hasConflict, edit: () => setEditing(true), cancel, save };
}
