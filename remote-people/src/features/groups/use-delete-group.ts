import { deleteGroup, getProfile, type Group, listGroups } from '@hearthline/shared-api';
import { callApi, isApiError, useRefresh } from '@hearthline/shared-auth';
import { toast, useConfirm } from '@hearthline/shared-ui';

/** Asks first, and asks again with their names when events that are still to be sent reach the group. */
export function useDeleteGroup({ Id, Name }: Group, hasSubGroups: boolean, onDeleted: () => void) {
  const confirm = useConfirm();
  const refresh = useRefresh();

  async function remove(evenIfScheduled: boolean): Promise<void> {
    try {
      await callApi(deleteGroup, { params: { id: Id }, query: { evenIfScheduled } });
    } catch (error) {
      if (!isApiError(error) || error.status !== 409) return toast.error(error);
      const question = {
        title: `${Name} is in use`,
        message: error.message,
        confirmLabel: 'Delete anyway',
        cancelLabel: 'Keep group',
        destructive: true,
      };
      if (await confirm(question)) await remove(true);
      return;
    }
    toast.success('Group successfully deleted');
    onDeleted();
    await refresh(listGroups, getProfile);
  }

  return async () => {
    const message = `Its members keep their profiles${hasSubGroups ? ', and its sub-groups move up a level' : ''}. This cannot be undone.`;
    if (await confirm({ title: `Delete ${Name}?`, message, confirmLabel: 'Delete', destructive: true }))
      await remove(false);
  };
}
