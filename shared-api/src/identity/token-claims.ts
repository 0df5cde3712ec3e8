import type { RequiredAction } from './session-rules';

/** The claims of an access token. */
export interface TokenClaims {
  email: string;
  FirstName: string;
  LastName: string;
  /** The user's id, as are `VF_UserID` and `LoginUserId`. */
  nameid: string;
  VF_UserID: string;
  LoginUserId: string;
  unique_name: string;
  role?: string | string[];
  permissions?: string | string[];
  /** In order. While there is one, the token is good for the first and for logout only. */
  RequiredAction?: RequiredAction[];
  StartPath: string;
  AccountId: number;
  ActiveAccountName: string;
  AccountTimezone: string;
  /** The session that the token belongs to. */
  sid: string;
  /** Changes when the user's rights or the account's settings do. */
  rev: string;
  nbf: number;
  iat: number;
  exp: number;
}
