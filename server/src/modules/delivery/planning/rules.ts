// The rules that policies are made of.
import { ARCHIVE_REASON_LABELS } from '@hearthline/shared-api/people';
import moment from 'moment-timezone';
import type { Contact } from '../../people';
import type { Rule, Way } from '../purposes';

export function detailsOf(contact: Contact, { channel, method }: Way) {
  const { mobilePhone, landLine, email } = contact;
  if (channel === 'SMS')
    return { destination: mobilePhone, isOptedIn: contact.smsOptIn, noun: 'mobile number', what: 'texts' };
  if (channel === 'Email')
    return { destination: email, isOptedIn: contact.emailOptIn, noun: 'e-mail address', what: 'e-mail' };
  const [destination, isOptedIn] =
    method === 'Land Line' ? [landLine, contact.landLineOptIn] : [mobilePhone, contact.mobilePhoneOptIn];
  return { destination, isOptedIn, noun: 'phone number', what: 'calls' };
}

export const RENUMBERED = 'Their number was changed before it left';

const notArchived: Rule = ({ contact: { archiveReason } }) => {
  if (!archiveReason) return undefined;
  const label = ARCHIVE_REASON_LABELS[archiveReason];
  return archiveReason === 'WithResident' ? label : `Archived: ${label.toLowerCase()}`;
};

const alive: Rule = (to, occasion) =>
  to.contact.archiveReason === 'Deceased' ? notArchived(to, occasion) : undefined;

/** It goes to the number or address that their profile has now. */
const onProfile: Rule = (to) => {
  const { destination, noun } = detailsOf(to.contact, to);
  if (destination.toLowerCase() !== to.destination.toLowerCase())
    return to.channel === 'Email' ? 'Their address was changed before it left' : RENUMBERED;
  return destination ? undefined : `No ${noun}`;
};

const notStopped: Rule = ({ channel, hasStopped }, { policy }) => {
  if (channel !== 'SMS' || !hasStopped) return undefined;
  const more =
    policy.priority === 0 ? ', which holds in an emergency too. Calls and e-mail are still tried.' : '';
  return `This number has replied STOP${more}`;
};

const optedIn: Rule = (to) => {
  const { isOptedIn, what } = detailsOf(to.contact, to);
  return isOptedIn ? undefined : `Not opted in to ${what}`;
};

const noLikelyOptOut: Rule = ({ channel, mayHaveOptedOut }) =>
  channel === 'SMS' && mayHaveOptedOut
    ? 'They may have asked to stop. Staff have yet to confirm or dismiss that'
    : undefined;

const active: Rule = ({ contact: { isInactive, inactiveStart, inactiveEnd } }, { now, timeZone }) => {
  if (!isInactive) return undefined;
  const today = moment.tz(now, timeZone).format('YYYY-MM-DD');
  return (inactiveStart ?? today) <= today && today <= (inactiveEnd ?? today) ? 'Inactive' : undefined;
};

export const RULES = { notArchived, alive, onProfile, notStopped, optedIn, noLikelyOptOut };

/** Every choice that a person can make, for a message that they did not ask for. */
export const EVERY_RULE = [notArchived, onProfile, notStopped, optedIn, noLikelyOptOut, active];
