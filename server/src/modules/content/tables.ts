import type { Generated } from 'kysely';

declare module '../../core/database/tables' {
  interface Tables {
    studio_session: {
      account_id: Generated<number>;
      pin: string;
      expires_at: Date;
      call_sid: string | null;
      carrier_url: string | null;
      document_id: number | null;
    };
    translation: { account_id: Generated<number>; hash: string; text: string; created_at: Generated<Date> };
  }
}
