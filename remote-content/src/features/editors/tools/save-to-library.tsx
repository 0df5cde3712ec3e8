import {
  type Channel,
  type ContentDraft,
  createLibraryContent,
  getLibraryContent,
  type Language,
  LIBRARY_DESCRIPTION_LENGTH,
  LIBRARY_NAME_LENGTH,
  LibraryContentInput,
  type LibraryEntry,
  listLibraryContent,
  updateLibraryContent,
} from '@hearthline/shared-api';
import { callApi, usePermission, useRefresh } from '@hearthline/shared-auth';
import {
  CheckboxField,
  showServerErrors,
  TextareaField,
  TextField,
  toast,
  useSchemaForm,
  useWatch,
} from '@hearthline/shared-ui';
import * as v from 'valibot';
import { MessageDialog } from './message-dialog';
import { contentFor, problemsOf } from './ready-content';

const { Name, Description } = LibraryContentInput.entries;
const Naming = v.object({ Name, Description, isReplacing: v.boolean() });

interface SaveToLibraryProps {
  channel: Channel;
  value: ContentDraft;
  language: Language;
  name?: string;
  /** The entry that the message was taken from or last saved as, if the user may change it. */
  origin?: LibraryEntry;
  onSaved: (entry: LibraryEntry) => void;
  onClose: () => void;
}

export function SaveToLibrary({
  channel,
  value,
  language,
  name = '',
  origin,
  onSaved,
  onClose,
}: SaveToLibraryProps) {
  const refresh = useRefresh();
  const mayCreate = usePermission('Library:Create');
  const form = useSchemaForm(Naming, {
    Name: origin?.Name ?? name,
    Description: origin?.Description ?? '',
    isReplacing: !mayCreate,
  });
  const willReplace = useWatch({ control: form.control, name: 'isReplacing' });

  const save = form.handleSubmit(async ({ isReplacing, ...naming }) => {
    const body = { ...naming, Type: channel, SourceLanguage: language, ...contentFor(value, [channel]) };
    try {
      const saved = await (isReplacing && origin
        ? callApi(updateLibraryContent, {
            params: { id: origin.ID },
            body: { ...body, Version: origin.Version },
          })
        : callApi(createLibraryContent, { body }));
      toast.success(`Content successfully ${isReplacing ? 'updated' : 'created'}`);
      void refresh(listLibraryContent, getLibraryContent);
      onSaved(saved);
    } catch (error) {
      showServerErrors(form, error);
    }
  });

  return (
    <MessageDialog
      open
      title="Save to library"
      onClose={onClose}
      problems={problemsOf(value, [channel])}
      onSubmit={save}
      isSubmitting={form.formState.isSubmitting}
      submitLabel={willReplace ? 'Replace' : 'Save as new'}
      submittingLabel="Saving"
    >
      <TextField control={form.control} name="Name" label="Name" required maxLength={LIBRARY_NAME_LENGTH} />
      <TextareaField
        control={form.control}
        name="Description"
        label="Description"
        rows={2}
        maxLength={LIBRARY_DESCRIPTION_LENGTH}
      />
      {origin && mayCreate && (
        <CheckboxField
          control={form.control}
          name="isReplacing"
          label={`Replace “${origin.Name}” in the library`}
        />
      )}
    </MessageDialog>
  );
}
