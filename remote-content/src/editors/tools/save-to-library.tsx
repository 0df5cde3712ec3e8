import type { Language } from '@hearthline/shared-api';
import {
  type ContentDraft,
  createLibraryContent,
  getLibraryContent,
  LIBRARY_DESCRIPTION_LENGTH,
  LIBRARY_NAME_LENGTH,
  LibraryContentInput,
  type LibraryEntry,
  listLibraryContent,
  updateLibraryContent,
} from '@hearthline/shared-api/content';
import type { Channel } from '@hearthline/shared-api/events';
import { usePermission } from '@hearthline/shared-auth';
import {
  CheckboxField,
  TextareaField,
  TextField,
  toast,
  useSchemaForm,
  useWatch,
  useWrite,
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
  const mayCreate = usePermission('Library:Create');
  const form = useSchemaForm(Naming, {
    Name: origin?.Name ?? name,
    Description: origin?.Description ?? '',
    isReplacing: !mayCreate,
  });
  const willReplace = useWatch({ control: form.control, name: 'isReplacing' });
  const write = useWrite({ form, refresh: [listLibraryContent, getLibraryContent] });

  const save = form.handleSubmit(async ({ isReplacing, ...naming }) => {
    const body = { ...naming, Type: channel, SourceLanguage: language, ...contentFor(value, [channel]) };
    await write.run(async (send) => {
      const saved = await (isReplacing && origin
        ? send(updateLibraryContent, {
            params: { id: origin.ID },
            body: { ...body, Version: origin.Version },
          })
        : send(createLibraryContent, { body }));
      toast.success(`Content successfully ${isReplacing ? 'updated' : 'created'}`);
      onSaved(saved);
    });
  });

  return (
    <MessageDialog
      open
      title="Save to library"
      onClose={onClose}
      problems={problemsOf(value, [channel])}
      onSubmit={save}
      isSubmitting={write.isBusy}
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
