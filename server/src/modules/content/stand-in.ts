import type { Actor } from '../../core/http/actor';
import type { Contact } from '../people';

/** The caller as a recipient. They have no profile, which is how delivery knows a test. */
export function standIn({ displayName }: Actor, { phone = '', email = '' } = {}): Contact {
  const [firstName = '', ...rest] = displayName.split(' ');
  return {
    profileId: '',
    firstName,
    lastName: rest.join(' '),
    userType: 'Staff',
    room: '',
    isOnRoster: true,
    language: 'English',
    mobilePhone: phone,
    landLine: '',
    email,
    smsOptIn: true,
    emailOptIn: true,
    mobilePhoneOptIn: true,
    landLineOptIn: false,
    hasStopped: false,
    mayHaveOptedOut: false,
    archiveReason: null,
    isInactive: false,
    inactiveStart: null,
    inactiveEnd: null,
    blockBegin: '',
    blockEnd: '',
    hasOwnWindow: false,
    customValues: {},
  };
}
