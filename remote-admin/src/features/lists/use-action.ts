import { toast, useConfirm } from '@hearthline/shared-ui';

export interface Action {
  /** Asked first, when given. */
  question?: Parameters<ReturnType<typeof useConfirm>>[0];
  run: () => Promise<unknown>;
  done: string;
}

/** Asks, acts, says what happened, and loads again what it may have changed. */
export function useAction(reload: () => Promise<unknown>) {
  const confirm = useConfirm();
  return async ({ question, run, done }: Action): Promise<void> => {
    if (question && !(await confirm(question))) return;
    await run().then(() => toast.success(done), toast.error);
    await reload();
  };
}
