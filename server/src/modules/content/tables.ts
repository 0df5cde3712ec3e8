import type { Language } from '@hearthline/shared-api';
import type { Template, TemplateContent } from '@hearthline/shared-api/content';
import type { Channel } from '@hearthline/shared-api/events';
import type { Row } from '../../core/database/tables';
import type { MessageContent } from './message-content';
import type { ModuleTx } from '../ownership';

export type Tx = ModuleTx<'content'>;
export type AccountTx = Tx & { accountId: number };

export type StoredTemplate = Row<'template'>;

declare module '../../core/database/tables' {
  interface Columns {
    library_content: { channel: Channel; language: Language; content: MessageContent };
    template: {
      event_type: Template['EventType'];
      source_language: Language;
      voice_message_type: Template['VoiceMessageType'];
      channels: Channel[];
      content: TemplateContent;
    };
    template_transaction: { blanks: Record<string, string> };
  }
}
