import { COMPLIANCE } from '../compliance/compliance-report';
import { CURRENT_INACTIVES } from './current-inactives';
import { ENTERPRISE_SUMMARY, EVENT_LOG } from './event-reports';
import { FOLLOW_UP_REPORTS } from './follow-up-reports';
import { MESSAGE_REPORT } from './message-report';
import { ON_DEMAND_USAGE } from './on-demand-usage';
import { ENTERPRISE_TEXT_REPORT, TEXT_REPLIES } from './reply-reports';
import type { Report } from './report';
import { SYSTEM_USAGE } from './system-usage';
import { TRANSACTION_RECEIPT } from './transaction-receipt';

/** Every report there is. */
export const REPORTS: Report[] = [
  MESSAGE_REPORT,
  SYSTEM_USAGE,
  ON_DEMAND_USAGE,
  EVENT_LOG,
  CURRENT_INACTIVES,
  TEXT_REPLIES,
  COMPLIANCE,
  ENTERPRISE_SUMMARY,
  ENTERPRISE_TEXT_REPORT,
  TRANSACTION_RECEIPT,
  ...FOLLOW_UP_REPORTS,
];
