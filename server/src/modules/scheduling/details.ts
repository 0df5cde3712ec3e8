import type { UserType } from '@hearthline/shared-api';
import type { CalendarEntry } from '@hearthline/shared-api/events';
import { countRecipientsBy, type Recipients } from '../people';
import type { AccountTx, StoredEvent, StoredOccurrence } from './tables';

/** With the content, all that an occurrence can have of its own. */
export const DETAILS = [
  'name',
  'description',
  'location',
  'category',
  'label_ids',
  'automatic',
  'group_ids',
  'profile_ids',
  'includes_families',
  'source_language',
  'channels',
  'voice_message_type',
  'question',
  'is_emergency',
  'ignores_quiet_hours',
] as const;

export type Details = Pick<StoredEvent, (typeof DETAILS)[number]>;
export type Sendable = Details & Pick<StoredEvent, 'content'>;

export const detailsOf = (event: Details) =>
  Object.fromEntries(DETAILS.map((key) => [key, event[key]])) as Details;

/** The columns that keep an occurrence as it is, whatever becomes of its event. */
export const ownCopyOf = (event: Sendable) => ({
  details: JSON.stringify(detailsOf(event)),
  content: JSON.stringify(event.content),
});

/** The columns of `event` that hold a message. Its channels follow from the content. */
export const messageColumns = ({
  channels: _generated,
  content,
  question,
  automatic,
  ...plain
}: Sendable) => ({
  ...plain,
  content: JSON.stringify(content),
  question: question && JSON.stringify(question),
  automatic: automatic && JSON.stringify(automatic),
});

/** The event as one of its occurrences has it. */
export const asOccurring = (
  event: StoredEvent,
  { details, content }: Pick<StoredOccurrence, 'details' | 'content'>,
): StoredEvent => ({ ...event, ...details, content: content ?? event.content });

export const recipientsOf = (
  event: Pick<Details, 'group_ids' | 'profile_ids' | 'includes_families'>,
): Recipients => ({
  groupIds: event.group_ids,
  profileIds: event.profile_ids,
  includesFamilies: event.includes_families,
});

export const isOnDemand = ({ voice_message_type: type }: Pick<Details, 'voice_message_type'>) =>
  type === 'OnDemand' || type === 'Both';

type RecipientsType = CalendarEntry['RecipientsType'];
const LABELS: Record<UserType, RecipientsType> = { Family: 'Family', Member: 'Seniors', Staff: 'Staff' };

/** An emergency does not wait for more than so many to be counted. */
const EMERGENCY_SAMPLE = 500;

/** The calendar colors an occurrence by the type that most of its recipients have. */
export async function recipientsTypeOf(
  tx: AccountTx,
  { is_emergency }: Details,
  recipients: Recipients,
): Promise<RecipientsType> {
  const [largest] = await countRecipientsBy(
    tx,
    recipients,
    'user_type',
    is_emergency ? EMERGENCY_SAMPLE : undefined,
  );
  return largest ? LABELS[largest.value] : 'No Recipients';
}
