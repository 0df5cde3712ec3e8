import { type Program, saveProgram } from '@hearthline/shared-api/followup';
import {
  toast,
  type UseFormReturn,
  useSchemaForm,
  useUnsavedChangesGuard,
  useWrite,
} from '@hearthline/shared-ui';
import { useEffect, useState } from 'react';
import { ConfigurationSchema, FIELD_FOR } from './configuration-schema';
import { type ConfigurationValues, settingsOf, valuesOf } from './configuration-values';

export type ConfigurationForm = UseFormReturn<ConfigurationValues, unknown, ConfigurationValues>;

export function useConfigurationForm(program: Program, onNewer: (program: Program) => void) {
  const [first] = useState(() => valuesOf(program));
  const form = useSchemaForm(ConfigurationSchema, first);
  const write = useWrite<Program>({ form, fieldFor: FIELD_FOR, handles: ['stale'] });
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
    const { result, failure } = await write.run((send) => send(saveProgram, { body: settingsOf(values) }));
    if (failure?.current) {
      onNewer(failure.current);
      form.setValue('Version', failure.current.Version);
      setConflict(true);
    }
    if (!result) return;
    onNewer(result);
    toast.success('Discharged Patient Configuration successfully saved');
    stopEditing();
  });

  const cancel = async () => (await confirmLeaving()) && stopEditing();
  return { form, isEditing, hasConflict, edit: () => setEditing(true), cancel, save };
}
