import type { ReportFrequency } from '@hearthline/shared-api';
import type { Generated, Selectable } from 'kysely';

interface ScheduledReportTable {
  id: Generated<number>;
  account_id: Generated<number>;
  report_name: string;
  context_type: 'Account';
  frequency: ReportFrequency;
  day: number;
  send_time: string;
  user_ids: number[];
  next_at: Date;
  last_sent_at: Date | null;
  created_by: string;
  request_key: string | null;
  version: Generated<number>;
}
export type StoredSchedule = Selectable<ScheduledReportTable>;

declare module '../../../core/database/tables' {
  interface Tables {
    scheduled_report: ScheduledReportTable;
  }
}
