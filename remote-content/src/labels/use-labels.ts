import {
  createLabels,
  deleteLabel,
  getTemplate,
  type Label,
  listLabels,
  listTemplates,
  renameLabel,
} from '@hearthline/shared-api/content';
import { useApi } from '@hearthline/shared-auth';
import { type Send, toast, useConfirm, useWrite } from '@hearthline/shared-ui';

const QUOTED_LENGTH = 40;
export const quoted = ({ Name }: Label) =>
  `"${[...Name].slice(0, QUOTED_LENGTH).join('')}${[...Name].length > QUOTED_LENGTH ? '…' : ''}"`;

/** The account's labels that match a search, and the changes to them. A change that fails says so itself. */
export function useLabels(search: string) {
  const load = useApi(listLabels, {});
  const write = useWrite({
    refresh: [listLabels, listTemplates, getTemplate],
    handles: 'all',
    isPerItem: true,
  });
  const confirm = useConfirm();
  const wanted = search.trim().toLowerCase();

  async function change<Result>(work: (send: Send) => Promise<Result>, failureText?: string) {
    const { result, failure } = await write.run(work);
    if (failure) toast.error(failureText ?? failure.error);
    return result;
  }

  return {
    load,
    found: load.data?.filter(({ Name }) => Name.toLowerCase().includes(wanted)),
    isNew: Boolean(wanted && load.data?.every(({ Name }) => Name.toLowerCase() !== wanted)),
    add: async (Name: string) => (await change((send) => send(createLabels, { body: [{ Name }] })))?.[0],
    rename: ({ EntityLabelId: id }: Label, Name: string) =>
      change((send) => send(renameLabel, { params: { id }, body: { Name } })),
    async remove(label: Label) {
      const message = 'It will be taken off everything that has it.';
      if (
        await confirm({
          title: `Delete ${quoted(label)}?`,
          message,
          confirmLabel: 'Delete',
          destructive: true,
        })
      )
        await change(
          (send) => send(deleteLabel, { params: { id: label.EntityLabelId } }),
          'An unknown error has occurred, please try again later.',
        );
    },
  };
}
export type Labels = ReturnType<typeof useLabels>;
