import type { Channel, DeliveryStatus, Language, UserType } from '@hearthline/shared-api';
import type { Generated, Selectable } from 'kysely';
import type { OptionalJson } from '../../core/database/tables';

export interface MailHeading {
  display: string;
  replyTo: string;
  subject: string;
}

interface DeliveryTable {
  id: string;
  position: Generated<number>;
  account_id: Generated<number>;
  source: string;
  channel: Channel;
  priority: number;
  profile_id: string;
  first_name: string;
  last_name: string;
  user_type: UserType;
  room: string;
  destination: string;
  method: string;
  sender: string;
  body: string;
  mail: OptionalJson<MailHeading | null>;
  language: Language;
  status: DeliveryStatus;
  note: Generated<string>;
  error: Generated<string>;
  duplicate_of: string | null;
  sent_by: string | null;
  attempts: Generated<number>;
  not_before: Generated<Date>;
  claimed_at: Date | null;
  sent_at: Date | null;
  provider_id: string | null;
  duration_seconds: number | null;
  is_sandbox: Generated<boolean>;
  created_at: Generated<Date>;
}
export type Delivery = Selectable<DeliveryTable>;

declare module '../../core/database/tables' {
  interface Tables {
    delivery: DeliveryTable;
    send_pace: { channel: Channel; free_at: number };
  }
}
