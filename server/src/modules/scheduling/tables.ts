import type { Language } from '@hearthline/shared-api';
import type {
  AutomaticDate,
  CalendarEntry,
  Channel,
  EventType,
  OccurrenceStatus,
  Question,
  VoiceMessageType,
} from '@hearthline/shared-api/events';
import type { Row } from '../../core/database/tables';
import type { MessageContent } from '../content';
import type { Details } from './details';
import type { ModuleTx } from '../ownership';

export type AccountTx = ModuleTx<'scheduling'> & { accountId: number };

export type EventContent = MessageContent;

export interface Automatic {
  date: AutomaticDate;
  daysBefore: number[];
}

export type StoredEvent = Row<'event'>;
export type StoredOccurrence = Row<'occurrence'>;

declare module '../../core/database/tables' {
  interface Columns {
    event: {
      event_type: EventType;
      automatic: Automatic;
      source_language: Language;
      content: EventContent;
      channels: Channel[];
      voice_message_type: VoiceMessageType;
      question: Question;
    };
    occurrence: {
      /** A deleted one is kept, so that its series never brings its date back. */
      status: OccurrenceStatus | 'Deleted';
      recipients_type: CalendarEntry['RecipientsType'];
      details: Details;
      content: EventContent;
    };
    on_demand_message: { language: Language };
  }
}
