export { auditModule } from './module';
export {
  type AuditEntry,
  type AuditActor,
  HEARTHLINE,
  recordAudit,
  recordAudits,
  recordForbidden,
} from './record-audit';
export { nameIn, registerAuditNames } from './references';
export { registerGates } from './screen-words';
