export { defineRemote, type RemoteDeclaration } from './declaration';
