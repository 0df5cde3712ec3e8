import type { UserType } from '@hearthline/shared-api';
import type { Question } from '@hearthline/shared-api/events';
import type { ModuleTx } from '../ownership';

export type AccountTx = ModuleTx<'conversations'> & { accountId: number };

declare module '../../core/database/tables' {
  interface Columns {
    open_question: { question: Question };
    reply_person: { user_type: UserType };
  }
}
