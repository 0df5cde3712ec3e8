import {
  deleteTemplate,
  deleteTemplates,
  listTemplates,
  type Template,
} from '@hearthline/shared-api/content';
import { type Send, toast, useConfirm, useWrite } from '@hearthline/shared-ui';

const message = 'Messages that are already scheduled still go out. This cannot be undone.';

export function useDeleteTemplates(onDeleted: (ids: number[]) => void) {
  const confirm = useConfirm();
  const write = useWrite({ refresh: [listTemplates], isPerItem: true });

  async function ask(title: string, remove: (send: Send) => Promise<void>) {
    if (!(await confirm({ title, message, confirmLabel: 'Delete', destructive: true }))) return;
    await write.run(remove);
  }

  return {
    isDeleting: write.isBusy,
    one: ({ ID, Name }: Template) =>
      ask(`Delete ${Name.slice(0, 50)}?`, async (send) => {
        await send(deleteTemplate, { params: { id: ID } });
        toast.success('Template successfully deleted');
        onDeleted([ID]);
      }),
    many: (ids: number[], areDrafts: boolean) =>
      ask(
        `Delete ${ids.length} ${areDrafts ? 'draft' : 'template'}${ids.length === 1 ? '' : 's'}?`,
        async (send) => {
          const { Deleted, Errors } = await send(deleteTemplates, { body: ids });
          if (Errors.length > 0) toast.error(Errors.map(({ Message }) => Message).join(' '));
          if (Deleted.length > 0)
            toast.success(areDrafts ? 'Draft(s) successfully deleted' : 'Template(s) successfully deleted');
          onDeleted(ids);
        },
      ),
  };
}
