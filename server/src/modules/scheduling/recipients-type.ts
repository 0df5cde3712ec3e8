import type { CalendarEntry, UserType } from '@hearthline/shared-api';
import type { Contact } from '../people';

const LABELS = { Family: 'Family', Member: 'Seniors', Staff: 'Staff' } as const satisfies Record<
  UserType,
  string
>;

/** The calendar colors an occurrence by the type that most of its recipients have. */
export function recipientsTypeOf(contacts: Contact[]): CalendarEntry['RecipientsType'] {
  const [largest] = Object.entries(LABELS)
    .map(([type, label]) => ({ label, count: contacts.filter(({ userType }) => userType === type).length }))
    .sort((a, b) => b.count - a.count);
  return largest?.count ? largest.label : 'No Recipients';
}
