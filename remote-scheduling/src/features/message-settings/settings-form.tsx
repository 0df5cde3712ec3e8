import type { CallResult } from '@hearthline/shared-api';
import { getMessageSettings, MessageSettings, saveMessageSettings } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  Flex,
  LoadError,
  Section,
  Skeleton,
  Stack,
  toast,
  type UseFormReturn,
  useLoadFailure,
  useSchemaForm,
  useUnsavedChangesGuard,
  useWrite,
} from '@hearthline/shared-ui';
import { type ReactNode, useEffect } from 'react';
import type * as v from 'valibot';

type SavedSettings = CallResult<typeof getMessageSettings>;
export type SettingsFields = UseFormReturn<v.InferInput<typeof MessageSettings>, unknown, MessageSettings>;

interface SettingsFormProps {
  title: string;
  description: string;
  /** The settings that this tab shows. It saves the others as it found them. */
  names: (keyof MessageSettings)[];
  savedText: string;
  fields: (form: SettingsFields) => ReactNode;
  /** Below the form. */
  after?: (saved: SavedSettings) => ReactNode;
}

interface LoadedProps extends SettingsFormProps {
  saved: SavedSettings;
  onCopy: (copy: SavedSettings) => Promise<unknown>;
}

function LoadedForm({ title, description, names, savedText, fields, saved, onCopy }: LoadedProps) {
  const form = useSchemaForm(MessageSettings, saved);
  const { reset } = form;
  const { isDirty } = form.formState;
  const write = useWrite<SavedSettings>({ form, handles: ['stale'] });
  useUnsavedChangesGuard(isDirty);
  // A colleague's save shows here, unless it would replace what is being typed.
  useEffect(() => {
    if (!isDirty) reset(saved);
  }, [saved, isDirty, reset]);

  const submit = form.handleSubmit(async (body) => {
    const { failure } = await write.run(async (send) => {
      const copy = await send(saveMessageSettings, { body });
      await onCopy(copy);
      reset(copy);
      toast.success(savedText);
    });
    const current = failure?.current;
    if (!current) return;
    await onCopy(current);
    reset(current);
    for (const name of names) form.setValue(name, body[name], { shouldDirty: true });
    toast.error(
      'Someone has changed these settings since you opened them. Save again to keep yours, or Discard to see theirs.',
    );
  });

  return (
    <Section title={title} description={description}>
      <Stack asChild gap="4">
        <form onSubmit={submit} noValidate>
          {fields(form)}
          <Flex gap="2" justify="end">
            {isDirty && (
              <Button variant="ghost" onClick={() => reset(saved)}>
                Discard
              </Button>
            )}
            <Button type="submit" colorPalette="brand" loading={write.isBusy}>
              Save
            </Button>
          </Flex>
        </form>
      </Stack>
    </Section>
  );
}

/** One tab's part of the account's message settings. */
export function SettingsForm(props: SettingsFormProps) {
  const load = useApi(getMessageSettings, {});
  const failure = useLoadFailure(load);
  const saved = load.data;
  return (
    <Stack maxW="3xl" gap="5">
      {saved ? (
        <>
          <LoadedForm {...props} saved={saved} onCopy={(copy) => load.mutate(copy, { revalidate: false })} />
          {props.after?.(saved)}
        </>
      ) : failure ? (
        <Box layerStyle="surface">
          <LoadError error={failure} onRetry={() => load.mutate()} />
        </Box>
      ) : (
        <Skeleton h="64" />
      )}
    </Stack>
  );
}
