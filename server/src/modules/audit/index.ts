import './tables';

export { type Doer, recordAudit, recordForbidden } from './record-audit';
