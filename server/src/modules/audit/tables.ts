import type { Generated } from 'kysely';
import type { Json } from '../../core/database/tables';

declare module '../../core/database/tables' {
  interface Tables {
    audit_entry: {
      id: Generated<number>;
      account_id: Generated<number | null>;
      at: Generated<Date>;
      user_id: number | null;
      user_name: string;
      address: string;
      action: string;
      subject: string;
      details: Json<Record<string, unknown>>;
    };
  }
}
