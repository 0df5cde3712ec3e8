import './tables';

export { type Account, createAccount, createOrganization, type IdentityPorts, readAccount } from './accounts';
export { identityModule } from './module';
export { hashPassword } from './passwords';
export { findLineOwner, listLines } from './phone-lines';
export { authenticator } from './sessions';
export { createUser } from './users';
