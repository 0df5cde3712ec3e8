import { listLibraryContent } from '@hearthline/shared-api/content';
import { MAX_TEXT_LENGTH } from '@hearthline/shared-api/events';
import type { QuestionItem } from '@hearthline/shared-api/followup';
import { useApi, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  FieldFrame,
  LoadError,
  Select,
  SelectField,
  Stack,
  TextareaField,
  useController,
  useWatch,
} from '@hearthline/shared-ui';
import type { QuestionForm } from './question-values';

const SOURCES = [
  { value: 'Custom', label: 'Custom text, read aloud' },
  { value: 'Library', label: 'Library content' },
];

export function VoiceFields({ form, item }: { form: QuestionForm; item?: QuestionItem }) {
  const { control } = form;
  const mayBrowse = usePermission('Library:Read');
  const [source, sms, voice] = useWatch({ control, name: ['Source', 'SMSContent', 'VoiceContent'] });
  const { field } = useController({ control, name: 'LibraryId' });
  const isLibrary = source === 'Library';
  const library = useApi(
    listLibraryContent,
    isLibrary && mayBrowse ? { query: { type: 'Voice', perpage: 100_000 } } : null,
  );
  const entries =
    library.data?.Data ??
    (item?.ContentId && item.VoiceContent
      ? [{ ID: item.ContentId, Name: 'The current content', Excerpt: item.VoiceContent }]
      : []);
  const hint =
    library.data?.Data.length === 0
      ? 'The library has no voice content yet.'
      : entries.find(({ ID }) => String(ID) === field.value)?.Excerpt;

  return (
    <Stack gap="3">
      {(mayBrowse || item?.ContentId) && (
        <SelectField control={control} name="Source" label="Calls use" options={SOURCES} />
      )}
      {isLibrary ? (
        <FieldFrame
          label="Voice Content"
          hint={hint}
          error={form.formState.errors.VoiceContent?.message}
          required
        >
          {(aria) => (
            <Select
              {...aria}
              {...field}
              onChange={(event) => {
                field.onChange(event);
                form.clearErrors('VoiceContent');
              }}
              placeholder={library.isLoading ? 'Loading…' : 'Choose…'}
              options={entries.map(({ ID, Name }) => ({ value: String(ID), label: Name }))}
            />
          )}
        </FieldFrame>
      ) : (
        <TextareaField
          control={control}
          name="VoiceContent"
          label="Voice Content"
          rows={3}
          maxLength={MAX_TEXT_LENGTH}
          required
        />
      )}
      {library.error && !library.data && <LoadError error={library.error} onRetry={() => library.mutate()} />}
      {!isLibrary && (
        <Button
          size="xs"
          variant="outline"
          alignSelf="start"
          disabled={!sms || sms === voice}
          onClick={() => form.setValue('VoiceContent', sms, { shouldDirty: true, shouldValidate: true })}
        >
          Use the SMS wording
        </Button>
      )}
    </Stack>
  );
}
