import type { ReportColumn, ReportRow } from '@hearthline/shared-api/reports';
import type { AccountTx } from '../../../core/database/database';

/** What a report is asked about one account. */
export interface Asked {
  from: Date;
  /** Exclusive. */
  until: Date;
  zone: string;
  accountName: string;
  /** By the names in `Report.texts`. */
  texts: Record<string, string>;
}

export interface Batch {
  rows: ReportRow[];
  /** Given back as `after` for the next batch, if there may be one. */
  next?: string;
}

export interface Report {
  name: string;
  title: string;
  description: string;
  /** Any one is enough. */
  permissions: string[];
  /** It holds in each account's own zone, and wins where both ranges are given. */
  localRange?: [start: string, end: string];
  utcRange?: [start: string, end: string];
  /** The longest range. The default is 366. */
  mostDays?: number;
  texts?: string[];
  /** Parameters that a program may send, and that change nothing. */
  ignored?: string[];
  columns: ReportColumn[];
  /** It is made for an organization: it has its own column for the account, and its schedules cover every account. */
  isEnterprise?: boolean;
  /** It has rows or figures that a reader gets only with the right to see patients. */
  holdsPatients?: boolean;
  /** Each batch has a transaction of its own, so that a long export holds neither memory nor the database. */
  read(tx: AccountTx, asked: Asked, after?: string): Promise<Batch>;
}

export const column = (Key: string, Label = Key, Type: ReportColumn['Type'] = 'text'): ReportColumn => ({
  Key,
  Label,
  Type,
});

export const LOCAL_RANGE: Report['localRange'] = ['@startDate', '@endDate'];

export const USAGE_REPORT = {
  permissions: ['Reports:93'],
  localRange: LOCAL_RANGE,
} satisfies Partial<Report>;

export const ENTERPRISE_REPORT = {
  permissions: ['Enterprise:Read'],
  localRange: LOCAL_RANGE,
  utcRange: ['@startDateUtc', '@endDateUtc'],
  isEnterprise: true,
} satisfies Partial<Report>;
