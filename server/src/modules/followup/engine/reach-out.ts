import { choicesOfType, type Question } from '@hearthline/shared-api';
import { closeQuestions, keepPrivate } from '../../conversations';
import { type Outbox, planOne, type Policy, signMessages } from '../../delivery';
import { type Contact, readContactsOf } from '../../people';
import { nextQuestion, noteOnCall, type OpenCall } from '../calls/open-call';
import { isCalledOff } from '../patients/status';
import { FOLLOW_UP } from '../purposes';

/** A number, and whose it is. */
export interface Party {
  number: string;
  contact: Contact;
  isPatient: boolean;
}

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
  policy?: Policy;
}

/** What a text to this party asks now: who they are, or the next question. */
function questionFor({ call }: OpenCall, party: Party): Question | undefined {
  const next = nextQuestion(call);
  if (!next || call.telephony_status !== 'Incomplete') return undefined;
  const { id, type } =
    call.progress.confirmed === party.number ? next : ({ id: 'who', type: 'Binary' } as const);
  return { topic: String(id), choices: [...choicesOfType(type), { Keypress: '0', Response: 'Call me' }] };
}

/** Hands one call or text to the delivery engine. The survey call then waits on it. */
export async function reachOut(
  open: OpenCall,
  outbox: Outbox,
  party: Party,
  { channel, body, policy = FOLLOW_UP }: Message,
): Promise<void> {
  const { tx, call, patient, program } = open;
  const message = planOne(party.contact, party.number, {
    channel,
    body,
    sender: program.senderOf(patient.facility, channel) ?? '',
  });
  const { id } = message;
  if (channel === 'SMS') {
    await keepPrivate(tx, party.number);
    await closeQuestions(tx, { survey_call_id: call.id }, party.number);
    message.question = questionFor(open, party);
  }
  call.delivery_id = id;
  const isReply = policy !== FOLLOW_UP;
  await outbox.add(
    tx,
    { policy, cause: { survey_call_id: call.id }, language: 'English', sentBy: 'Follow-up' },
    isReply ? [message] : await signMessages(tx, [message], policy),
  );
  if (isReply) return;
  call.attempts += 1;
  await noteOnCall(open, {
    kind: 'Attempt',
    value: party.isPatient ? 'the patient' : 'the responsible party',
    delivery_id: id,
  });
}
