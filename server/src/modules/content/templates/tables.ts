import type { Channel, Language, Template, TemplateContent } from '@hearthline/shared-api';
import type { Generated, Selectable } from 'kysely';
import type { Json } from '../../../core/database/tables';

interface TemplateTable {
  id: Generated<number>;
  account_id: Generated<number>;
  event_type: Template['EventType'];
  is_draft: boolean;
  name: string;
  description: string;
  location: string;
  label_ids: number[];
  group_ids: number[];
  profile_ids: string[];
  includes_families: boolean;
  source_language: Language;
  voice_message_type: Template['VoiceMessageType'];
  channels: Channel[];
  content: Json<TemplateContent>;
  creation_key: string | null;
  keyed_version: Generated<number>;
  is_autosaved: boolean;
  created_by: string;
  created_at: Generated<Date>;
  modified_by: string;
  modified_at: Date;
  last_used_at: Date | null;
  version: Generated<number>;
}
export type StoredTemplate = Selectable<TemplateTable>;

declare module '../../../core/database/tables' {
  interface Tables {
    label: { id: Generated<number>; account_id: Generated<number>; name: string };
    template: TemplateTable;
    template_transaction: {
      id: Generated<number>;
      account_id: Generated<number>;
      template_id: number | null;
      template_name: string;
      profile_id: string;
      reference: string;
      blanks: Json<Record<string, string>>;
      sent_by: string;
      key: string | null;
      fingerprint: string;
      created_at: Generated<Date>;
    };
  }
}
