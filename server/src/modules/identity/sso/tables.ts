import type { Generated, Selectable } from 'kysely';

interface SamlProviderTable {
  account_id: Generated<number>;
  is_enabled: boolean;
  sign_in_name: string;
  issuer: string;
  sign_in_url: string;
  certificates: string;
  email_attribute: string;
  logout_url: string;
}
export type SamlProvider = Selectable<SamlProviderTable>;

declare module '../../../core/database/tables' {
  interface Tables {
    saml_provider: SamlProviderTable;
    partner_link: { account_id: Generated<number>; user_id: number; partner_user_id: string };
    partner_link_key: {
      hash: string;
      user_id: number;
      facility_id: number;
      partner_user_id: string;
      email: string;
      expires_at: Date;
    };
    spent_token: { hash: string; expires_at: Date };
  }
}
