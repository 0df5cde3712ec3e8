import type { Language, UserType } from '@hearthline/shared-api';
import type { LinePurpose, StaffMail } from '@hearthline/shared-api/administration';
import type { ApiKeyScope, RequiredAction } from '@hearthline/shared-api/identity';
import type { Row } from '../../core/database/tables';
import type { ModuleTx } from '../ownership';

export type Tx = ModuleTx<'identity'>;
export type AccountTx = Tx & { accountId: number };

export type Way = 'password' | 'reset' | 'activation' | 'saml' | 'partner';
export type KeyPurpose = 'reset' | 'activation';
export type Session = Row<'session'>;
export type SamlProvider = Row<'saml_provider'>;

declare module '../../core/database/tables' {
  interface Columns {
    account: {
      type_labels: Partial<Record<UserType, string>>;
      languages: Language[];
      input_language: Language;
    };
    phone_line: { purpose: LinePurpose };
    membership: { invited_as: { FirstName: string; LastName: string } };
    session: { way: Way; pending: RequiredAction[] };
    api_key: { scopes: ApiKeyScope[] };
    staff_mail: { kind: StaffMail['Kind']; details: object; status: StaffMail['Status'] | 'Sending' };
    access_key: { purpose: KeyPurpose };
  }
}
