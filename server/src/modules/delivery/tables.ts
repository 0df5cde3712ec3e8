import type { Language, UserType } from '@hearthline/shared-api';
import type { AnswerWay, Channel, Question } from '@hearthline/shared-api/events';
import type { DeliveryStatus, HandWay } from '@hearthline/shared-api/reports';
import { DAY } from '../../core/clock';
import type { Row } from '../../core/database/tables';
import type { Fault } from '../../providers/handover';
import type { Inclusion } from '../people';
import type { Purpose, Way } from './purposes';
import type { ModuleTx } from '../ownership';

export type Tx = ModuleTx<'delivery'>;
export type AccountTx = Tx & { accountId: number };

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

/** What a call says and offers. A dialogue has none: its module decides each step as it comes. */
export interface CallScript {
  recordingId?: number;
  responses?: { Keypress: string; Response: string; /** Its translation. */ spoken?: string }[];
  transferTo?: string;
}

export type Delivery = Row<'delivery'>;

declare module '../../core/database/tables' {
  interface Columns {
    delivery: {
      purpose: Purpose;
      inclusion: Inclusion;
      channel: Channel;
      user_type: UserType;
      method: Way['method'];
      mail: MailHeading;
      letter_values: Record<string, string>;
      call: CallScript;
      language: Language;
      status: DeliveryStatus;
      fault: Fault;
      question: Question;
      answered_by: AnswerWay;
    };
    suspect_destination: { channel: Channel };
    hand_notice: { way: HandWay };
    send_pace: { channel: Channel };
    account_channel: { channel: Channel };
  }
}
