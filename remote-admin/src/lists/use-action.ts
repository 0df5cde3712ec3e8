import type { Call } from '@hearthline/shared-api';
import { type Send, toast, useConfirm, useWrite } from '@hearthline/shared-ui';

export interface Action {
  /** Asked first, when given. */
  question?: Parameters<ReturnType<typeof useConfirm>>[0];
  run: (send: Send) => Promise<unknown>;
  done: string;
}

/** Asks, acts, says what happened, and loads again what it may have changed. */
export function useAction(...refresh: Call[]) {
  const confirm = useConfirm();
  const write = useWrite({ refresh, isPerItem: true });
  return async ({ question, run, done }: Action): Promise<void> => {
    if (question && !(await confirm(question))) return;
    await write.run((send) => run(send).then(() => toast.success(done)));
  };
}
