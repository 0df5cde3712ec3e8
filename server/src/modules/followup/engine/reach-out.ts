import { randomUUID } from 'node:crypto';
import { FOLLOW_UP_SOURCE, type Outbox, type PlannedDelivery, signMessages } from '../../delivery';
import { keepPrivate } from '../../inbox';
import { type Contact, readContactsOf } from '../../people';
import { noteOnCall, type OpenCall } from '../calls/open-call';
import { isCalledOff } from '../patients/status';

/** A number, and whose it is. */
export interface Party {
  number: string;
  contact: Contact;
  isPatient: boolean;
}

export const dialoguePath = (deliveryId: string) => `/hooks/twilio/followup/${deliveryId}`;
export const callIdOf = (source: string) => Number(source.split(':')[1]);
export const nameOf = ({ contact }: Party) => `${contact.firstName} ${contact.lastName}`;

/** The patient's numbers, then the responsible party's, each once. A land line takes no text, and after a death nobody is asked. */
export async function partiesOf(open: OpenCall, channel: 'Voice' | 'SMS'): Promise<Party[]> {
  const { tx, patient } = open;
  // Somebody who is still on the line keeps their place, since a transfer goes on after its call is over.
  if (channel === 'SMS' && isCalledOff(open)) return [];
  const contacts = await readContactsOf(tx, [patient.profile_id, patient.contact_id ?? '']);
  if (contacts.some((one) => one.profileId === patient.profile_id && one.archiveReason === 'Deceased'))
    return [];
  const parties = [patient.profile_id, patient.contact_id].flatMap((id, at) => {
    const contact = contacts.find(
      ({ profileId, archiveReason }) => profileId === id && archiveReason !== 'Deceased',
    );
    if (!contact) return [];
    const numbers = [
      contact.mobilePhone,
      channel === 'Voice' && contact.landLine,
      at === 0 && patient.additional_phone,
    ];
    return numbers.flatMap((number) => (number ? [{ number, contact, isPatient: at === 0 }] : []));
  });
  return parties.filter(({ number }, at) => parties.findIndex((other) => other.number === number) === at);
}

interface Message {
  channel: 'Voice' | 'SMS';
  body: string;
  /** It answers what they have just written, so it goes ahead of broadcasts. Otherwise it is an attempt to reach them. */
  isReply?: boolean;
  /** It says to call 911, which goes even to somebody who may have asked us to stop. */
  names911?: boolean;
}

/** Hands one call or text to the delivery engine. The survey call then waits on it. */
export async function reachOut(
  open: OpenCall,
  outbox: Outbox,
  party: Party,
  { channel, body, isReply, names911 }: Message,
): Promise<void> {
  const { tx, call, patient, program } = open;
  const id = randomUUID();
  call.progress.messages = (call.progress.messages ?? 0) + 1;
  call.source = `${FOLLOW_UP_SOURCE}${call.id}:${call.progress.messages}`;
  if (channel === 'SMS') await keepPrivate(tx, party.number);
  const message: PlannedDelivery = {
    id,
    channel,
    body,
    contact: party.contact,
    destination: party.number,
    sender: program.senderOf(patient.facility, channel) ?? '',
    call: channel === 'Voice' ? { scriptPath: dialoguePath(id) } : undefined,
    method: '',
    status: 'Queued',
    note: '',
  };
  const kind = isReply ? 'direct' : 'broadcast';
  await outbox.add(
    tx,
    {
      kind,
      source: call.source,
      language: 'English',
      sentBy: 'Follow-up',
      overrides: names911 ? 'likely opt-out' : undefined,
    },
    isReply ? [message] : await signMessages(tx, [message], kind),
  );
  if (isReply) return;
  call.attempts += 1;
  await noteOnCall(open, {
    kind: 'Attempt',
    value: party.isPatient ? 'the patient' : 'the responsible party',
    delivery_id: id,
  });
}
