import { deleteTemplate, deleteTemplates, listTemplates, type Template } from '@hearthline/shared-api';
import { callApi, useRefresh } from '@hearthline/shared-auth';
import { toast, useConfirm } from '@hearthline/shared-ui';
import { useState } from 'react';

const message = 'Messages that are already scheduled still go out. This cannot be undone.';

export function useDeleteTemplates(onDeleted: (ids: number[]) => void) {
  const confirm = useConfirm();
  const refresh = useRefresh();
  const [isDeleting, setDeleting] = useState(false);

  async function ask(title: string, remove: () => Promise<void>) {
    if (!(await confirm({ title, message, confirmLabel: 'Delete', destructive: true }))) return;
    setDeleting(true);
    await remove().catch(toast.error);
    await refresh(listTemplates);
    setDeleting(false);
  }

  return {
    isDeleting,
    one: ({ ID, Name }: Template) =>
      ask(`Delete ${Name.slice(0, 50)}?`, async () => {
        await callApi(deleteTemplate, { params: { id: ID } });
        toast.success('Template successfully deleted');
        onDeleted([ID]);
      }),
    many: (ids: number[], areDrafts: boolean) =>
      ask(
        `Delete ${ids.length} ${areDrafts ? 'draft' : 'template'}${ids.length === 1 ? '' : 's'}?`,
        async () => {
          const { Deleted, Errors } = await callApi(deleteTemplates, { body: ids });
          if (Errors.length > 0) toast.error(Errors.map(({ Message }) => Message).join(' '));
          if (Deleted.length > 0)
            toast.success(areDrafts ? 'Draft(s) successfully deleted' : 'Template(s) successfully deleted');
          onDeleted(ids);
        },
      ),
  };
}
