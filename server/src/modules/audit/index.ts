import './tables';

export { auditModule } from './module';
export { type AuditEntry, type Doer, recordAudit, recordForbidden } from './record-audit';
