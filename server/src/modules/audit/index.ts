import './tables';

export { type AuditEntry, type Doer, recordAudit, recordForbidden } from './record-audit';
