import type {
  AnswerWay,
  Channel,
  DeliveryStatus,
  HandWay,
  Language,
  Question,
  UserType,
} from '@hearthline/shared-api';
import type { Generated, Selectable } from 'kysely';
import { DAY } from '../../core/clock';
import type { OptionalJson } from '../../core/database/tables';
import type { Fault } from '../../providers/handover';
import type { Override, Way } from './planning/may-reach';

/** A row in one of these has not left, and may still. */
export const UNSENT: DeliveryStatus[] = ['Queued', 'Held'];

/** News that could not leave for this long is no longer news. */
export const EXPIRES_AFTER = DAY;

export interface MailHeading {
  display: string;
  replyTo: string;
  subject: string;
  attachments?: { id: number; name: string }[];
  tracksOpening?: boolean;
}

/** Rows of follow-up have a source that begins so. They hold health details, and go by that program's own consent. */
export const FOLLOW_UP_SOURCE = 'followup:';

/** The source of a text that somebody on the staff wrote in the inbox begins so. */
export const DIRECT_SOURCE = 'direct:';

export interface CallScript {
  /** For a dialogue: the path at which another module gives the script, step by step. */
  scriptPath?: string;
  recordingId?: number;
  responses?: { Keypress: string; Response: string; /** Its translation. */ spoken?: string }[];
  transferTo?: string;
}

interface DeliveryTable {
  id: string;
  position: Generated<number>;
  account_id: Generated<number>;
  source: string;
  /** For a message that is sent again: the source of the first send. */
  first_source: string | null;
  channel: Channel;
  priority: number;
  profile_id: string;
  first_name: string;
  last_name: string;
  user_type: UserType;
  room: string;
  destination: string;
  method: Way['method'];
  fallback: Generated<string>;
  sender: string;
  /** The words as they go, with `opening` and `closing` at their ends. */
  body: string;
  opening: Generated<string>;
  closing: Generated<string>;
  says_how_to_stop: Generated<boolean>;
  overrides: Override | null;
  source_body: string | null;
  mail: OptionalJson<MailHeading | null>;
  call: OptionalJson<CallScript | null>;
  language: Language;
  status: DeliveryStatus;
  note: Generated<string>;
  error: Generated<string>;
  fault: Fault | null;
  error_code: number | null;
  refused_ids: Generated<string[]>;
  duplicate_of: string | null;
  sent_by: string | null;
  attempts: Generated<number>;
  not_before: Generated<Date>;
  claimed_at: Date | null;
  sent_at: Date | null;
  provider_id: string | null;
  duration_seconds: number | null;
  is_cancelled: Generated<boolean>;
  check_at: Date | null;
  question: OptionalJson<Question | null>;
  answered_at: Date | null;
  answered_by: AnswerWay | null;
  is_key_pressed: Generated<boolean>;
  keypress: string | null;
  response: string | null;
  opened_at: Date | null;
  has_bounce_address: Generated<boolean>;
  is_sandbox: Generated<boolean>;
  created_at: Generated<Date>;
}
export type Delivery = Selectable<DeliveryTable>;

declare module '../../core/database/tables' {
  interface Tables {
    delivery: DeliveryTable;
    hand_notice: {
      id: Generated<number>;
      account_id: Generated<number>;
      source: string;
      profile_id: string;
      way: HandWay;
      note: string;
      told_by: string;
      told_at: Generated<Date>;
      withdrawn_by: string | null;
    };
    send_pace: { channel: Channel; free_at: number; claimed_at: number; turns: number };
    bounce_outage: { since: Date };
    account_channel: {
      account_id: Generated<number>;
      channel: Channel;
      last_turn: Generated<number>;
      paused_at: Date | null;
      pause_reason: Generated<string>;
      pause_code: number | null;
      retry_at: Date | null;
    };
  }
}
