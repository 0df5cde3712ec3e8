const WORDING: Record<string, string> = {
  'session.started': 'Signed in',
  'session.ended': 'Logged out',
  'session.refused': 'Sign-in refused',
  'session.switchedIn': 'Switched to this account',
  'session.handed-over': 'Signed in to a linked site',
  'session.refreshReused': 'Session ended, since its token was used twice',
  'session.redirected': 'Sent on to the icon-redirect site',
  'saml.refused': 'SAML sign-in refused',
  'saml.updated': 'SAML settings changed',
  'partner.linked': 'Linked to a user at the partner',
  'partner.linkRequested': 'Asked for a mail to confirm a partner link',
  'partner.opened': 'Signed in at the partner',
  'partner.refused': 'Partner sign-in refused',
  'partner.updated': 'Partner settings changed',
  'iconRedirect.updated': 'Icon-redirect settings changed',
  'mfa.created': 'MFA set up',
  'mfa.refused': 'MFA code refused',
  'request.forbidden': 'Turned away for want of a permission',
  'user.rightsChanged': 'Permissions changed',
  'user.resetMailed': 'Password reset requested',
  'user.mfaReset': 'MFA reset',
  'user.joined': 'Super joined this account',
  'user.updated': 'User edited',
  'user.invitedAgain': 'Invitation resent',
  'user.activated': 'Invitation accepted',
  'user.mailFailed': 'Mail to a user failed',
  'user.passwordChangeRequired': 'New password required',
  'user.changeRefused': 'Change to a user refused',
  'artifact.published': 'Version published',
  'artifact.withdrawn': 'Version withdrawn',
  'pins.set': 'Versions pinned',
  'channel.paused': 'Sending paused',
  'channel.resumed': 'Sending resumed',
  'content.tested': 'Test message sent',
  'studio.opened': 'Recording by phone started',
  'account.updated': 'Account settings changed',
  'account.customFieldsChanged': 'Custom fields changed',
  'phoneNumber.rateChanged': "A number's text rate changed",
  'event.created': 'Broadcast sent or scheduled',
  'event.resent': 'Sent again to those not reached',
  'event.toldByHand': 'Somebody told by hand',
  'event.toldByHandWithdrawn': 'Record of telling by hand taken back',
  'event.cancelled': 'Broadcast cancelled',
  'event.updated': 'Event changed',
  'event.stopped': 'Series stopped',
  'event.allDayChanged': 'All Day On Demand switched',
  'event.takenOffTheLine': 'Message taken off the On Demand line',
  'occurrence.updated': 'One occurrence changed',
  'occurrence.deleted': 'One occurrence deleted',
  'messageSettings.updated': 'Quiet hours or On Demand greeting changed',
  'backup.restored': 'Restored from a backup',
  'event.missed': 'Broadcast missed its time',
  'optOut.confirmed': 'Likely opt-out confirmed as a STOP',
  'optOut.dismissed': 'Likely opt-out dismissed',
  'patient.imported': 'Discharges imported',
  'patient.imageAdded': "Picture added to a patient's notes",
  'patient.opened': 'Patient opened',
  'patient.statusChanged': "Patient's status changed",
  'patient.tagsChanged': "Patient's tags changed",
  'followUp.configured': 'Follow-up configuration saved',
  'template.copied': 'Template copied to another account',
  'template.sent': 'Transactional template sent',
  'profile.exported': 'Profiles exported',
  'report.exported': 'Report exported',
  'results.exported': 'Results exported',
  'proof.exported': 'Proof of notification exported',
  'group.membersChanged': 'Members of a group changed',
  'profile.imported': 'Roster imported',
};

function inWords(name: string): string {
  const words = name
    .replace(/[._-]|([a-z])(?=[A-Z])/g, '$1 ')
    .toLowerCase()
    .replace(/\b(api|mfa|saml|sms)\b/g, (initials) => initials.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** An action with no wording of its own reads well enough as it is: `apiKey.revoked` gives "API key revoked". */
export function describeAction(action: string): string {
  return WORDING[action] ?? inWords(action);
}

/** Words for what would not read well as it is stored. */
export interface DetailWords {
  name?(name: string): string | undefined;
  value?(value: string, name: string): string;
}

function describeValue(value: unknown, name: string, words: DetailWords): string {
  const describe = (part: unknown) => describeValue(part, name, words);
  if (Array.isArray(value))
    return (
      value
        .filter((item) => item !== '')
        .map(describe)
        .join(', ') || 'none'
    );
  if (typeof value === 'object' && value !== null && 'from' in value && 'to' in value)
    return `${describe(value.from)} → ${describe(value.to)}`;
  if (typeof value === 'object' && value !== null) return `(${describeDetails(value, words)})`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const text = String(value ?? '');
  return (words.value?.(text, name) ?? text) || 'none';
}

/** `Name: Ann; Changed: Email, Room` */
export function describeDetails(details: object, words: DetailWords = {}): string {
  return Object.entries(details)
    .map(([name, value]) => `${words.name?.(name) ?? inWords(name)}: ${describeValue(value, name, words)}`)
    .join('; ');
}
