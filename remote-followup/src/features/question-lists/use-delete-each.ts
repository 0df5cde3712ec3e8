import { type Send, toast, useConfirm, useWrite } from '@hearthline/shared-ui';
import { useState } from 'react';

interface Deletion {
  remove: (id: number, send: Send) => Promise<unknown>;
  refresh: () => Promise<unknown>;
  success: string;
}

/** A selection, and deleting one by one. Each refusal is toasted, and its row stays selected. */
export function useDeleteEach({ remove, refresh, success }: Deletion) {
  const confirm = useConfirm();
  const [selected, select] = useState<ReadonlySet<string>>(new Set());
  const write = useWrite();

  async function deleteEach(ids: number[], what: string) {
    const message = `This deletes ${what}. Calls that have started keep their questions and answers.`;
    if (!(await confirm({ title: 'Are you sure?', message, confirmLabel: 'Delete', destructive: true })))
      return;
    await write.run(async (send) => {
      const deleted: number[] = [];
      for (const id of ids) await remove(id, send).then(() => deleted.push(id), toast.error);
      if (deleted.length > 0) toast.success(success);
      select((keys) => new Set([...keys].filter((key) => !deleted.includes(Number(key)))));
      await refresh();
    });
  }

  return { selected, select, isDeleting: write.isBusy, deleteEach };
}
