import { sql } from 'kysely';
import { type Policy, PRIORITY, registerPurpose, RENUMBERED, type Rule, RULES } from '../delivery';
import { readOwners, readPeople, registerOtherPhones } from '../people';
import { IS_OVERTAKEN, OVERTAKEN } from './calls/overtaken';

registerOtherPhones((tx, numbers) =>
  tx
    .selectFrom('patient')
    .select(['profile_id as profileId', 'additional_phone as number'])
    .where(sql<boolean>`additional_phone = any(${numbers}::text[])`)
    .execute(),
);

const notLandLine: Rule = ({ channel, method }) =>
  channel === 'SMS' && method === 'Land Line' ? 'A land line takes no texts' : undefined;

/** Follow-up has its own consent, and goes on after a move-out. */
const ANY_FOLLOW_UP = {
  label: 'Follow-up',
  privacy: 'Always',
  async readLapses(tx, deliveries) {
    const numbers = deliveries.map(({ destination }) => destination);
    const ownersOf = await readOwners(tx, numbers);
    const calls = await tx
      .selectFrom('survey_call')
      .innerJoin('patient', 'patient.id', 'patient_id')
      .select(['survey_call.id', 'profile_id', 'contact_id', IS_OVERTAKEN.as('is_overtaken')])
      .where(sql<boolean>`survey_call.id = any(${deliveries.map((one) => one.survey_call_id)}::integer[])`)
      .execute();
    const profileIds = calls.map(({ profile_id }) => profile_id);
    const patients = await readPeople(tx, profileIds);
    return ({ survey_call_id, destination, profile_id, channel, purpose }) => {
      const call = calls.find(({ id }) => id === survey_call_id);
      if (call && patients.get(call.profile_id)?.IsDeceased) return 'The patient has died';
      if (call && ![call.profile_id, call.contact_id].includes(profile_id))
        return 'They are no longer the responsible party';
      // Otherwise, after a wait, they would get the two one after the other.
      if (call?.is_overtaken && purpose === 'FollowUp') return OVERTAKEN;
      const owner = ownersOf(destination).find(({ contact }) => contact.profileId === profile_id);
      const needsMobile = channel === 'SMS' && purpose !== 'FollowUpSafety';
      return !owner || (needsMobile && owner.phone === 'Land Line') ? RENUMBERED : undefined;
    };
  },
  // A facility's caller ID need not be a line of ours.
  keepsSender: ({ channel, sender }, ownLines) => channel === 'Voice' || ownLines.includes(sender),
  // It goes on to its next number.
  isReplacedOnFailure: true,
} satisfies Partial<Policy>;

/** An attempt to reach a patient or their responsible party. */
export const FOLLOW_UP = registerPurpose({
  ...ANY_FOLLOW_UP,
  purpose: 'FollowUp',
  priority: PRIORITY.ordinary,
  rules: [RULES.alive, notLandLine, RULES.notStopped, RULES.noLikelyOptOut],
  keepsQuietHours: true,
});

/** It answers what they have just written. */
const FOLLOW_UP_REPLY = registerPurpose({
  ...FOLLOW_UP,
  purpose: 'FollowUpReply',
  priority: PRIORITY.reply,
  keepsQuietHours: false,
});

/** A reply that says to call 911, which goes even to a supposed land line, or to somebody who may have asked us to stop. */
const FOLLOW_UP_SAFETY = registerPurpose({
  ...FOLLOW_UP_REPLY,
  purpose: 'FollowUpSafety',
  rules: [RULES.alive, RULES.notStopped],
});

export const PURPOSES = [FOLLOW_UP, FOLLOW_UP_REPLY, FOLLOW_UP_SAFETY].map(({ purpose }) => purpose);
