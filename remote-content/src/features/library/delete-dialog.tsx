import { deleteLibraryContent, type LibraryEntry, listLibraryContent } from '@hearthline/shared-api';
import { callApi, useRefresh } from '@hearthline/shared-auth';
import { Dialog, DialogButtons, toast } from '@hearthline/shared-ui';
import { useState } from 'react';

export function DeleteDialog({ entry, onClose }: { entry: LibraryEntry; onClose: () => void }) {
  const [isDeleting, setDeleting] = useState(false);
  const refresh = useRefresh();

  async function remove() {
    setDeleting(true);
    await callApi(deleteLibraryContent, { params: { id: entry.ID } }).then(
      () => toast.success('Content successfully deleted'),
      toast.error,
    );
    await refresh(listLibraryContent);
    onClose();
  }

  return (
    <Dialog
      open
      role="alertdialog"
      size="sm"
      title={`Delete ${entry.Name}?`}
      description="Templates and events that use it keep their own copy."
      onClose={() => isDeleting || onClose()}
      footer={
        <DialogButtons
          onCancel={onClose}
          cancelDisabled={isDeleting}
          colorPalette="red"
          loading={isDeleting}
          loadingText="Deleting"
          onClick={remove}
        >
          Delete
        </DialogButtons>
      }
    />
  );
}
