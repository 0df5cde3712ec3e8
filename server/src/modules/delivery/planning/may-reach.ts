import { ARCHIVE_REASON_LABELS, type Channel } from '@hearthline/shared-api';
import moment from 'moment-timezone';
import type { Contact } from '../../people';

/** In the order in which they leave. */
export const KINDS = ['emergency', 'direct', 'broadcast'] as const;
export type Kind = (typeof KINDS)[number];

/** The sender may choose to send during the account's quiet hours. The line about 911 goes to a likely opt-out. */
export type Override = 'quiet hours' | 'likely opt-out';

export interface Occasion {
  kind: Kind;
  overrides?: Override | null;
  now: Date;
  timeZone: string;
}

/** One way to reach a person. A call has two, told apart by their method. */
export interface Way {
  channel: Channel;
  method: '' | 'Mobile' | 'Land Line';
}

export type Verdict = { destination: string; skip?: string; holdUntil?: Date };

export const STOPPED = 'This number has replied STOP';
export const MAY_HAVE_OPTED_OUT = 'They may have asked to stop. Staff have yet to confirm or dismiss that';

function detailsOf(contact: Contact, { channel, method }: Way) {
  if (channel === 'SMS') return [contact.mobilePhone, contact.smsOptIn, 'No mobile number', 'texts'] as const;
  if (channel === 'Email') return [contact.email, contact.emailOptIn, 'No e-mail address', 'e-mail'] as const;
  return method === 'Land Line'
    ? ([contact.landLine, contact.landLineOptIn, 'No phone number', 'calls'] as const)
    : ([contact.mobilePhone, contact.mobilePhoneOptIn, 'No phone number', 'calls'] as const);
}

function isInactive(
  { isInactive, inactiveStart, inactiveEnd }: Contact,
  { now, timeZone }: Occasion,
): boolean {
  if (!isInactive) return false;
  const today = moment.tz(now, timeZone).format('YYYY-MM-DD');
  return (inactiveStart ?? today) <= today && today <= (inactiveEnd ?? today);
}

/** The end of the do-not-call window, if it is open now. It may cross midnight. */
function windowEnd(
  { blockBegin: begin, blockEnd: end, hasOwnWindow }: Contact,
  { now, timeZone, overrides }: Occasion,
): Date | undefined {
  if (!begin || !end || (overrides === 'quiet hours' && !hasOwnWindow)) return undefined;
  const local = moment.tz(now, timeZone);
  const time = local.format('HH:mm');
  if (!(begin < end ? begin <= time && time < end : begin <= time || time < end)) return undefined;
  const day = local.add(time < end ? 0 : 1, 'day').format('YYYY-MM-DD');
  const until = moment.tz(`${day} ${end}`, timeZone);
  // In the hour that repeats in autumn, the first such time may have passed.
  return (until.isAfter(now) ? until : until.add(1, 'hour')).toDate();
}

/**
 * Whether a person may be sent to in one way, at one moment. It is asked when a send is planned, and again just
 * before each message leaves. An emergency overrides all but an archiving and a STOP. A direct reply is one
 * person's answer to another, and needs only consent.
 */
export function mayReach(contact: Contact, way: Way, occasion: Occasion): Verdict {
  const [destination, isOptedIn, missing, what] = detailsOf(contact, way);
  const skip = (reason: string) => ({ destination, skip: reason });
  const { kind } = occasion;

  if (contact.archiveReason && kind !== 'direct') {
    const label = ARCHIVE_REASON_LABELS[contact.archiveReason];
    return skip(contact.archiveReason === 'WithResident' ? label : `Archived: ${label.toLowerCase()}`);
  }
  if (!destination) return skip(missing);
  if (way.channel === 'SMS' && contact.hasStopped)
    return skip(
      kind === 'emergency'
        ? `${STOPPED}, which holds in an emergency too. Calls and e-mail are still tried.`
        : STOPPED,
    );
  if (kind === 'emergency') return { destination };
  if (!isOptedIn) return skip(`Not opted in to ${what}`);
  if (kind === 'direct') return { destination };
  if (way.channel === 'SMS' && contact.mayHaveOptedOut) return skip(MAY_HAVE_OPTED_OUT);
  if (isInactive(contact, occasion)) return skip('Inactive');
  return { destination, holdUntil: way.channel === 'Email' ? undefined : windowEnd(contact, occasion) };
}

/** Follow-up has its own consent, and goes on after a move-out. Only a reply to what the person just wrote ignores their window. */
export function mayFollowUp(contact: Contact, isReply: boolean, occasion: Occasion): Partial<Verdict> {
  if (contact.archiveReason === 'Deceased') return { skip: 'Archived: deceased' };
  return isReply ? {} : { holdUntil: windowEnd(contact, occasion) };
}

export const heldNote = (until: Date, timeZone: string) =>
  `Do not call until ${moment.tz(until, timeZone).format('h:mm A')}`;
