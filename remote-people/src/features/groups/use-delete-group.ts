import { deleteGroup, getProfile, type Group, listGroups } from '@hearthline/shared-api/people';
import { toast, useConfirm, useWrite } from '@hearthline/shared-ui';

/** Asks first, and asks again with their names when events that are still to be sent reach the group. */
export function useDeleteGroup({ Id, Name }: Group, hasSubGroups: boolean, onDeleted: () => void) {
  const confirm = useConfirm();
  const write = useWrite({ refresh: [listGroups, getProfile], handles: ['conflict'] });

  async function remove(evenIfScheduled: boolean): Promise<void> {
    const { failure } = await write.run(async (send) => {
      await send(deleteGroup, { params: { id: Id }, query: { evenIfScheduled } });
      toast.success('Group successfully deleted');
      onDeleted();
    });
    if (failure?.kind !== 'conflict') return;
    const question = {
      title: `${Name} is in use`,
      message: failure.message,
      confirmLabel: 'Delete anyway',
      cancelLabel: 'Keep group',
      destructive: true,
    };
    if (await confirm(question)) await remove(true);
  }

  return async () => {
    const message = `Its members keep their profiles${hasSubGroups ? ', and its sub-groups move up a level' : ''}. This cannot be undone.`;
    if (await confirm({ title: `Delete ${Name}?`, message, confirmLabel: 'Delete', destructive: true }))
      await remove(false);
  };
}
