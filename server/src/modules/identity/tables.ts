import type { Generated } from 'kysely';

declare module '../../core/database/tables' {
  interface Tables {
    organization: { id: Generated<number>; name: string };
    account: {
      id: Generated<number>;
      organization_id: number | null;
      name: string;
      community_name: Generated<string>;
      time_zone: string;
      features: string[];
      sender_display_name: Generated<string>;
      sender_email: Generated<string>;
      reply_to_email: Generated<string>;
      created_at: Generated<Date>;
    };
    phone_line: { number: string; account_id: Generated<number>; purpose: Generated<string> };
    staff_user: {
      id: Generated<number>;
      user_name: string;
      email: string;
      first_name: string;
      last_name: string;
      password_hash: string | null;
      is_super: Generated<boolean>;
      created_at: Generated<Date>;
    };
    membership: { account_id: Generated<number>; user_id: number; roles: string[]; permissions: string[] };
    exchange_token: {
      hash: string;
      account_id: Generated<number>;
      session_id: string;
      origin: string | null;
      expires_at: Date;
    };
    session: { id: Generated<string>; user_id: number; expires_at: Date };
  }
}
