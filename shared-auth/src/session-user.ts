import type { TokenClaims } from '@hearthline/shared-api/identity';
import { jwtDecode } from 'jwt-decode';

export interface SessionUser extends Omit<TokenClaims, 'role' | 'permissions'> {
  roles: string[];
  permissions: string[];
}

/** Nothing when the text is no token. The signature is the server's to check. */
export function decodeUser(token: string): SessionUser | undefined {
  try {
    const { role = [], permissions = [], ...claims } = jwtDecode<TokenClaims>(token);
    return { ...claims, roles: [role].flat(), permissions: [permissions].flat() };
  } catch {
    return undefined;
  }
}
