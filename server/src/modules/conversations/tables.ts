import type { Question, UserType } from '@hearthline/shared-api';

declare module '../../core/database/tables' {
  interface Columns {
    open_question: { question: Question };
    reply_person: { user_type: UserType };
  }
}
