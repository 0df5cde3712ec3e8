import { randomUUID } from 'node:crypto';
import { NO_SENDER_REASONS } from '@hearthline/shared-api/delivery';
import type { Contact, Inclusion } from '../../people';
import { type Occasion, PRIORITY, type Way } from '../purposes';
import { setCallRounds } from '../queue/call-rounds';
import { addresseeOf, heldNote, judge, type Verdict } from './judge';
import { type Message, type Setting, type Wording, wordMessage } from './word-message';

export type Circumstances = Occasion & Setting;

export interface PlannedDelivery extends Wording {
  id: string;
  contact: Contact;
  destination: string;
  method: Way['method'];
  /** The land line to try when a call to the mobile reaches nobody. */
  fallback?: string;
  status: 'Queued' | 'Held' | 'Skipped' | 'Duplicate';
  note: string;
  holdUntil?: Date;
  duplicateOf?: string;
  inclusion?: Inclusion | null;
  callRound?: number;
}

/** Its row only says why somebody archived was left out. It is in no total. */
export const isFormerRecipient = ({ status, contact }: Pick<PlannedDelivery, 'status' | 'contact'>) =>
  status === 'Skipped' && Boolean(contact.archiveReason);

type Route = Verdict & Pick<PlannedDelivery, 'method' | 'fallback'>;

/** The mobile, then the land line. An emergency calls both at once. */
function callRoutes(contact: Contact, occasion: Occasion): Route[] {
  const via = (method: Way['method']) => ({
    method,
    ...judge(addresseeOf(contact, { channel: 'Voice', method }), occasion),
  });
  const [mobile, landLine] = [via('Mobile'), via('Land Line')];
  if (mobile.skip && landLine.skip) {
    const saysMore = !mobile.destination || (landLine.destination && landLine.skip === 'Inactive');
    return [{ ...(saysMore ? landLine : mobile), method: '' }];
  }
  if (mobile.skip) return [landLine];
  if (landLine.skip || landLine.destination === mobile.destination) return [mobile];
  return occasion.policy.priority === PRIORITY.emergency
    ? [mobile, landLine]
    : [{ ...mobile, fallback: landLine.destination }];
}

const isBlank = ({ body, letter, values }: Wording) =>
  letter
    ? letter.hasOnlyFields &&
      !Object.values(values ?? {})
        .join('')
        .trim()
    : !body.trim();

function whyUnsendable(wording: Wording): string | undefined {
  const { channel, sender } = wording;
  if (!sender) return NO_SENDER_REASONS[channel === 'Email' ? 'address' : 'line'];
  return isBlank(wording) ? 'The message is empty once its merge fields are filled' : undefined;
}

function rowsFor(contact: Contact, wording: Wording, circumstances: Circumstances): PlannedDelivery[] {
  const { channel } = wording;
  const routes: Route[] =
    channel === 'Voice'
      ? callRoutes(contact, circumstances)
      : [{ method: '', ...judge(addresseeOf(contact, { channel, method: '' }), circumstances) }];
  return routes.map(({ skip = whyUnsendable(wording), ...route }) => {
    const row = { id: randomUUID(), contact, ...wording, ...route };
    if (skip) return { ...row, status: 'Skipped', note: skip };
    if (route.holdUntil)
      return { ...row, status: 'Held', note: heldNote(route.holdUntil, circumstances.timeZone) };
    return { ...row, status: 'Queued', note: '' };
  });
}

export const sharedNote = (firstName: string, lastName: string) =>
  `Shares the message to ${firstName} ${lastName}`;

/** Of the people who share words and a destination, it goes for the one who may have it soonest. */
function markDuplicates(rows: PlannedDelivery[]): void {
  const firstWith = new Map<string, PlannedDelivery>();
  const soonest = (row: PlannedDelivery) => row.holdUntil?.getTime() ?? 0;
  const going = rows.filter(({ status }) => status !== 'Skipped');
  for (const row of going.sort((one, other) => soonest(one) - soonest(other))) {
    const { channel, destination, mail, body, letter, values } = row;
    const sameness = JSON.stringify([
      channel,
      destination.toLowerCase(),
      mail?.subject,
      body,
      letter?.id,
      values,
    ]);
    const first = firstWith.get(sameness);
    if (!first) firstWith.set(sameness, row);
    else {
      const note = sharedNote(first.contact.firstName, first.contact.lastName);
      Object.assign(row, { status: 'Duplicate', note, duplicateOf: first.id });
    }
  }
}

/**
 * Who gets what: one row for each person and channel, and in an emergency one more for a second phone. The same
 * words go to one destination once, and whoever is left out has the reason.
 */
export function planDeliveries(
  contacts: Contact[],
  message: Message,
  circumstances: Circumstances,
): PlannedDelivery[] {
  const rows = contacts.flatMap((contact) =>
    wordMessage(contact, message, circumstances).flatMap((wording) =>
      rowsFor(contact, wording, circumstances),
    ),
  );
  markDuplicates(rows);
  if (circumstances.policy.priority === PRIORITY.emergency) setCallRounds(rows);
  return rows;
}

/** One message of a conversation, to a number that its caller chose. The last check judges it. */
export const planOne = (contact: Contact, destination: string, wording: Wording): PlannedDelivery => ({
  ...wording,
  id: randomUUID(),
  contact,
  destination,
  method: '',
  status: 'Queued',
  note: '',
});
