import type { ReportFrequency } from '@hearthline/shared-api/reports';
import type { Row } from '../../core/database/tables';
import type { ModuleTx } from '../ownership';

export type AccountTx = ModuleTx<'reports'> & { accountId: number };

export type StoredSchedule = Row<'scheduled_report'>;

declare module '../../core/database/tables' {
  interface Columns {
    scheduled_report: { frequency: ReportFrequency };
  }
}
