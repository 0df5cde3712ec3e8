export {
  type Account,
  auditIn,
  createAccount,
  createOrganization,
  type IdentityPorts,
  listAccountIds,
  readAccount,
  speakerOf,
  typeLabelsOf,
} from './accounts';
export { issueKeyFor, withApiKeys } from './api-keys';
export { recordStaffBounce } from './mail/outcomes';
export { identityModule } from './module';
export { hashPassword } from './sign-in/passwords';
export { findLineOwner, listLines, readOwnLines } from './phone-lines';
export { authenticator, findVisitor, tokenCookieOf } from './session/authenticate';
export { createUser } from './users';
export { addCustomFields, reserveCustomFieldIds, listCustomFields } from './administration/custom-fields';
export { listSisterAccounts, readSisterRights } from './sister-accounts';
export { tellAddresses, tellAdmins, tellUsers } from './notices';
export { type Colleague, listColleagues } from './members';
export { storeMessageSettings } from './accounts';
