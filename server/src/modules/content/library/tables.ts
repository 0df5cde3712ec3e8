import type { Channel, Language } from '@hearthline/shared-api';
import type { ColumnType, Generated } from 'kysely';
import type { MessageContent } from '../message-content';

declare module '../../../core/database/tables' {
  interface Tables {
    library_content: {
      id: Generated<number>;
      account_id: Generated<number>;
      name: string;
      description: string;
      channel: Channel;
      language: Language;
      excerpt: string;
      content: ColumnType<MessageContent, string, string>;
      version: Generated<number>;
      modified_by: string;
      modified_at: Date;
    };
  }
}
