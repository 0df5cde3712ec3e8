import * as v from 'valibot';
import { defineCall } from '../call';
import { oneOf, optionalText } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { calendarDate } from '../rules/calendar-date';

export const AUDIT_KINDS = ['SignIns', 'Messages', 'Changes', 'Views', 'Exports', 'Refusals'] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

export const AuditLogEntry = v.object({
  Id: v.number(),
  At: v.string(),
  /** Empty when nobody was known, as for a sign-in under an unknown name. */
  UserName: v.string(),
  Address: v.string(),
  /** `thing.verb`, such as `profile.updated`. */
  Action: v.string(),
  /** The action in words. */
  Description: v.string(),
  /** The id of the thing. */
  Subject: v.string(),
  Details: v.record(v.string(), v.unknown()),
  /** Whom or what it is about, by name. */
  About: v.string(),
  /** The other details, in the words of the screens. Times are ISO. */
  Summary: v.string(),
});
export type AuditLogEntry = v.InferOutput<typeof AuditLogEntry>;

const AuditFilter = v.object({
  search: optionalText('search', 200),
  kind: v.optional(oneOf('kind', AUDIT_KINDS)),
  /** Whole days in the account's time zone. */
  start: v.optional(calendarDate('start')),
  end: v.optional(calendarDate('end')),
  /** The installation's own entries, such as releases, are for Super. */
  scope: v.optional(oneOf('scope', ['account', 'installation']), 'account'),
});
export type AuditFilter = v.InferOutput<typeof AuditFilter>;

export const listAuditLog = defineCall({
  method: 'GET',
  path: '/api/v2/auditlog',
  summary: 'Who did what and when, newest first.',
  query: v.object({ ...AuditFilter.entries, ...pageQuery(50) }),
  response: v.object({ Entries: v.array(AuditLogEntry), Pagination }),
});

export const exportAuditLog = defineCall({
  method: 'GET',
  path: '/api/v2/auditlog/export',
  summary: 'Every entry that matches, as CSV.',
  query: AuditFilter,
  response: 'file',
});
