import { API_KEY_SCOPES } from '@hearthline/shared-api';
import type { Database } from '../../../core/database/database';
import type { Authenticate } from '../../../core/http/actor';
import { Refusal } from '../../../core/http/refusal';
import { hashOfSecret } from '../../../core/random-secret';
import { API_KEY_PREFIX } from '../api-keys';

/** Lets an API key stand where a user's token does, with its scopes' permissions in its own account. */
export function withApiKeys(database: Database, authenticateUser: Authenticate): Authenticate {
  return async (token, address, idleSeconds) => {
    if (!token.startsWith(API_KEY_PREFIX)) return authenticateUser(token, address, idleSeconds);
    const key = await database.acrossAccounts((tx) =>
      tx
        .updateTable('api_key')
        .from('account')
        .set({ last_used_at: tx.now })
        .whereRef('account.id', '=', 'api_key.account_id')
        .where('hash', '=', hashOfSecret(token))
        .where('revoked_at', 'is', null)
        .returning(['api_key.name', 'scopes', 'account_id', 'time_zone', 'features'])
        .executeTakeFirst(),
    );
    if (!key) throw new Refusal(401, 'This API key is unknown or has been revoked.');
    return {
      isApiKey: true,
      userId: 0,
      userName: `API key "${key.name}"`,
      displayName: key.name,
      sessionId: '',
      accountId: key.account_id,
      timeZone: key.time_zone,
      features: key.features,
      address,
      roles: [],
      permissions: key.scopes.flatMap((scope) => API_KEY_SCOPES[scope].permissions),
      isBoundToAccount: true,
    };
  };
}
