import { randomUUID } from 'node:crypto';
import { type Channel, fillMergeFields, formatPhone } from '@hearthline/shared-api';
import escapeHtml from 'escape-html';
import type { Contact } from '../people';
import type { MailHeading } from './tables';

/** What to say on each channel that is used, with its merge fields still in it. */
export interface Message {
  sms?: string;
  voice?: string;
  email?: MailHeading & { from: string; html: string };
}

export interface Circumstances {
  /** The account's own number, or null when it has none. */
  line: string | null;
  /** The merge fields that are the same for everyone. */
  fields: Record<string, string>;
}

export interface PlannedDelivery {
  id: string;
  contact: Contact;
  channel: Channel;
  destination: string;
  method: string;
  sender: string;
  body: string;
  mail?: MailHeading;
  status: 'Queued' | 'Skipped' | 'Duplicate';
  note: string;
  duplicateOf?: string;
}

type Reach = Pick<PlannedDelivery, 'destination' | 'method'> & { skip?: string };

function reachAt(
  destination: string,
  isOptedIn: boolean,
  missing: string,
  declined: string,
  method = '',
): Reach {
  return { destination, method, skip: !destination ? missing : isOptedIn ? undefined : declined };
}

const REACH: Record<Channel, (contact: Contact) => Reach> = {
  SMS: ({ mobilePhone, smsOptIn, hasStopped }) =>
    reachAt(
      mobilePhone,
      smsOptIn && !hasStopped,
      'No mobile number',
      hasStopped ? 'This number has replied STOP' : 'Not opted in to texts',
    ),
  Email: ({ email, emailOptIn }) => reachAt(email, emailOptIn, 'No e-mail address', 'Not opted in to e-mail'),
  Voice({ mobilePhone, mobilePhoneOptIn, landLine, landLineOptIn }) {
    if (mobilePhone && mobilePhoneOptIn) return { destination: mobilePhone, method: 'Mobile' };
    if (landLine && landLineOptIn) return { destination: landLine, method: 'Land Line' };
    return reachAt(mobilePhone || landLine, false, 'No phone number', 'Not opted in to calls');
  },
};

function fieldsOf(contact: Contact): Record<string, string> {
  return {
    FirstName: contact.firstName,
    LastName: contact.lastName,
    PhoneNumber: formatPhone(contact.landLine || contact.mobilePhone),
    Mobile: formatPhone(contact.mobilePhone),
    EmailAddress: contact.email,
  };
}

type Wording = Pick<PlannedDelivery, 'channel' | 'sender' | 'body' | 'mail'>;

function wordingFor(
  contact: Contact,
  { sms, voice, email }: Message,
  { line, fields }: Circumstances,
): Wording[] {
  const values = { ...fields, ...fieldsOf(contact) };
  const wordings: Wording[] = [];
  if (sms) wordings.push({ channel: 'SMS', sender: line ?? '', body: fillMergeFields(sms, values) });
  if (voice) wordings.push({ channel: 'Voice', sender: line ?? '', body: fillMergeFields(voice, values) });
  if (email) {
    const { from, html, subject, display, replyTo } = email;
    const mail = { display, replyTo, subject: fillMergeFields(subject, values) };
    wordings.push({ channel: 'Email', sender: from, body: fillMergeFields(html, values, escapeHtml), mail });
  }
  return wordings;
}

/**
 * Who gets what: one row for each person and channel. The same words go to one destination once, and whoever
 * is left out has the reason.
 */
export function planDeliveries(
  contacts: Contact[],
  message: Message,
  circumstances: Circumstances,
): PlannedDelivery[] {
  const firstWith = new Map<string, PlannedDelivery>();

  function plan(contact: Contact, wording: Wording): PlannedDelivery {
    const { skip, ...reach } = REACH[wording.channel](contact);
    const row: PlannedDelivery = {
      id: randomUUID(),
      contact,
      ...wording,
      ...reach,
      status: 'Queued',
      note: '',
    };
    const reason =
      (contact.archiveReason ? 'Archived' : skip) ??
      (row.sender ? undefined : 'The account has no phone number to send from');
    if (reason) return { ...row, status: 'Skipped', note: reason };

    const sameness = JSON.stringify([
      row.channel,
      row.destination.toLowerCase(),
      row.mail?.subject,
      row.body,
    ]);
    const first = firstWith.get(sameness);
    if (!first) {
      firstWith.set(sameness, row);
      return row;
    }
    const note = `Shares the message to ${first.contact.firstName} ${first.contact.lastName}`;
    return { ...row, status: 'Duplicate', note, duplicateOf: first.id };
  }

  return contacts.flatMap((contact) =>
    wordingFor(contact, message, circumstances).map((wording) => plan(contact, wording)),
  );
}
