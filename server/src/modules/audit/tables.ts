import type { ModuleTx } from '../ownership';

export type Tx = ModuleTx<'audit'>;

declare module '../../core/database/tables' {
  interface Columns {
    audit_entry: { details: Record<string, unknown> };
  }
}
