export {};

declare module '../../core/database/tables' {
  interface Columns {
    audit_entry: { details: Record<string, unknown> };
  }
}
