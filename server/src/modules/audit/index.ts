export { auditModule } from './module';
export { type AuditEntry, type AuditActor, recordAudit, recordForbidden } from './record-audit';
export { nameIn, registerAuditNames } from './references';
