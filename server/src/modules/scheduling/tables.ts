import type { CalendarEntry, Language, OccurrenceStatus } from '@hearthline/shared-api';
import type { Generated, Selectable } from 'kysely';
import type { Json } from '../../core/database/tables';
import type { MessageContent } from '../content';

export type EventContent = MessageContent;

interface EventTable {
  id: Generated<number>;
  account_id: Generated<number>;
  name: string;
  description: string;
  location: string;
  start_date: string;
  send_time: string;
  group_ids: number[];
  profile_ids: string[];
  includes_families: boolean;
  source_language: Language;
  content: Json<EventContent>;
  is_emergency: boolean;
  author_id: number | null;
  created_by: string;
  created_at: Generated<Date>;
  version: Generated<number>;
}
export type StoredEvent = Selectable<EventTable>;

declare module '../../core/database/tables' {
  interface Tables {
    event: EventTable;
    occurrence: {
      id: Generated<number>;
      account_id: Generated<number>;
      event_id: number;
      local_date: string;
      due_at: Date;
      status: Generated<OccurrenceStatus>;
      recipients_type: CalendarEntry['RecipientsType'];
    };
    event_request: {
      account_id: Generated<number>;
      key: string;
      fingerprint: string;
      event_ids: Generated<number[]>;
    };
  }
}
