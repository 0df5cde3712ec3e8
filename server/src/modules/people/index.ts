export { recordDeath, registerDeathListener, restore } from './archive';
export {
  assertRecipientsExist,
  type Contact,
  countRecipientsBy,
  isRecipient,
  readContactsOf,
  type Recipients,
  resolveRecipients,
} from './contacts';
export { createBuiltInGroups, type GroupRow, readGroups } from './groups';
export { idsAroundGroup } from './groups/ids-around-group';
export { lineOf } from './groups/read-groups';
export { addRoster } from './import/import-roster';
export { PERSON_HEADINGS, PHONE_HEADINGS, RELATIVE_HEADING, splitRelativeHeading } from './import/columns';
export { readFullName, readLanguage, readPhone } from './import/read-cell';
export { evidenceFor, type Known } from './matching/compare';
export { PersonIndex } from './matching/person-index';
export { matchesAmong, surest } from './matching/thresholds';
export { whoMightBe } from './matching/who-might-be';
export {
  lockLikelyOptOut,
  readLikelyOptOuts,
  recordLikelyOptOut,
  settleLikelyOptOut,
} from './likely-opt-outs';
export { type BatchRequest, readRecipientBatch } from './recipient-batches';
export { peopleModule } from './module';
export { ON_ROSTER } from './off-roster';
export { forgetFailures, isKnownToFail, noteDestination } from './reach';
export { matchesName, phoneDigits, plain } from './search-profiles';
export { liftStop, readStops, recordStaffStop, recordStop } from './stops';
export type { OptOutOutcome } from './tables';
export { unsubscribe } from './save-profiles';
export type { Origin } from './consent';
export { deleteOffRoster, findPerson, noteFollowUpConsent, readPeople, savePerson } from './follow-up-people';
export { lockRoster } from './lock-roster';
export { type Inclusion, whyIncluded, whyNoLongerIncluded } from './inclusion';
export { type Owner, ownersOf, readOwners, registerOtherPhones } from './owners';
export { auditedName } from './profile-row';
export { detailOf, hasDigits, MOST_RESULTS, searchResults, soughtDigits } from './quick-search';
