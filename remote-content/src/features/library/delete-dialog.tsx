import { deleteLibraryContent, type LibraryEntry, listLibraryContent } from '@hearthline/shared-api/content';
import { Dialog, DialogButtons, toast, useWrite } from '@hearthline/shared-ui';

export function DeleteDialog({ entry, onClose }: { entry: LibraryEntry; onClose: () => void }) {
  const { run, isBusy: isDeleting } = useWrite({ refresh: [listLibraryContent] });

  async function remove() {
    await run(async (send) => {
      await send(deleteLibraryContent, { params: { id: entry.ID } });
      toast.success('Content successfully deleted');
    });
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
