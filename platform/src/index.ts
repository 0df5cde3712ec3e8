export { defineRemote, type RemoteDeclaration } from './declaration';
export { packageOf, type SharedModule } from './shared-modules';
