import type { Question } from '@hearthline/shared-api/events';
import { keepPrivate } from '../../conversations';
import { type Addressee, judge, type Outbox, planOne, readAddressees, signMessages } from '../../delivery';
import { readContactsOf } from '../../people';
import { noteOnCall, type OpenCall } from '../calls/open-call';
import { FOLLOW_UP } from '../purposes';

/** The patient or the responsible party, at one of their numbers. */
export type Party = Addressee & { channel: 'Voice' | 'SMS'; isPatient: boolean };

export const nameOf = ({ contact }: Party) => `${contact.firstName} ${contact.lastName}`;

/** The patient's numbers, then the responsible party's. Which of them may be used is for `refusalOf` to say. */
export async function partiesOf({ tx, patient }: OpenCall, channel: 'Voice' | 'SMS'): Promise<Party[]> {
  const ids = [patient.profile_id, patient.contact_id ?? ''];
  const contacts = await readContactsOf(tx, ids);
  const parties = ids.flatMap((id, at) => {
    const [contact, isPatient] = [contacts.find(({ profileId }) => profileId === id), at === 0];
    if (!contact) return [];
    const phones = [
      { method: 'Mobile', destination: contact.mobilePhone },
      { method: 'Land Line', destination: contact.landLine },
      { method: '', destination: isPatient ? patient.additional_phone : '' },
    ] as const;
    return phones.flatMap((phone) => (phone.destination ? { ...phone, channel, contact, isPatient } : []));
  });
  return readAddressees(tx, parties);
}

export const refusalOf = ({ tx, call }: OpenCall, party: Party, policy = FOLLOW_UP) =>
  judge(party, { policy, now: tx.now, timeZone: call.time_zone }).skip;

/** Where two have the same number, it is the one who was asked there, or else the first whom we may reach. */
export async function partyAt(open: OpenCall, channel: 'Voice' | 'SMS', number: string, askedId?: string) {
  const holders = (await partiesOf(open, channel))
    .filter(({ destination }) => destination === number)
    .sort(
      (one, other) => Number(other.contact.profileId === askedId) - Number(one.contact.profileId === askedId),
    );
  return holders.find((party) => !refusalOf(open, party)) ?? holders[0];
}

/** Hands one call or text to the delivery engine, and resolves with its id. */
export async function reachOut(
  open: OpenCall,
  outbox: Outbox,
  party: Party,
  { body, question, isSigned }: { body: string; question?: Question; isSigned?: boolean },
  policy = FOLLOW_UP,
): Promise<string> {
  const { tx, call, patient, program } = open;
  const { contact, destination, channel } = party;
  const sender = program.senderOf(patient.facility, channel) ?? '';
  const message = { ...planOne(contact, destination, { channel, body, sender }), question };
  if (channel === 'SMS') await keepPrivate(tx, destination);
  await outbox.add(
    tx,
    { policy, cause: { survey_call_id: call.id }, language: 'English', sentBy: 'Follow-up' },
    isSigned ? await signMessages(tx, [message], policy) : [message],
  );
  if (policy === FOLLOW_UP) {
    call.attempts += 1;
    const value = party.isPatient ? 'the patient' : 'the responsible party';
    await noteOnCall(open, { kind: 'Attempt', value, delivery_id: message.id });
  }
  return message.id;
}
