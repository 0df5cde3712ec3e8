import type { Generated, Selectable } from 'kysely';

interface ConversationTable {
  id: Generated<number>;
  account_id: Generated<number>;
  account_number: string;
  profile_number: string;
  is_read: Generated<boolean>;
  ordered_at: Generated<Date>;
}
export type Conversation = Selectable<ConversationTable>;

declare module '../../core/database/tables' {
  interface Tables {
    private_number: { account_id: Generated<number>; number: string };
    conversation: ConversationTable;
    reply_picture: {
      id: Generated<number>;
      account_id: Generated<number>;
      conversation_id: number;
      reply_id: number;
      url: string;
      document_id: number | null;
      problem: string | null;
      attempts: Generated<number>;
      fetch_at: Generated<Date | null>;
    };
    reply: {
      id: Generated<number>;
      account_id: Generated<number>;
      conversation_id: number;
      provider_id: string;
      body: string;
      is_hidden: Generated<boolean>;
      is_sandbox: boolean;
      received_at: Generated<Date>;
    };
  }
}
