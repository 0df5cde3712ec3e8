import {
  API_KEY_SCOPES,
  type ApiKey,
  issueApiKey,
  listApiKeys,
  revokeApiKey,
} from '@hearthline/shared-api/identity';
import type { Database } from '../../core/database/database';
import type { Row } from '../../core/database/tables';
import type { Authenticate } from '../../core/http/actor';
import { notFound, Refusal } from '../../core/http/refusal';
import { route, type Route } from '../../core/http/route';
import { hashOfSecret, randomSecret } from '../../core/random-secret';
import { type AuditActor, recordAudit } from '../audit';
import type { AccountTx } from './tables';

const API_KEY_PREFIX = 'hlk_';
const ADMIN = { role: 'Admin' } as const;

type NewKey = Pick<ApiKey, 'Name' | 'Scopes'>;

const describe = (row: Row<'api_key'>): ApiKey => ({
  Id: row.id,
  Name: row.name,
  Scopes: row.scopes,
  CreatedAt: row.created_at.toISOString(),
  CreatedBy: row.created_by,
  LastUsedAt: row.last_used_at?.toISOString() ?? null,
  RevokedAt: row.revoked_at?.toISOString() ?? null,
});

export async function issueKeyFor(tx: AccountTx, actor: AuditActor, { Name, Scopes }: NewKey) {
  const Key = randomSecret(API_KEY_PREFIX);
  const scopes = [...new Set(Scopes)];
  const row = await tx
    .insertInto('api_key')
    .values({ name: Name, hash: hashOfSecret(Key), scopes, created_by: actor.userName })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordAudit(tx, actor, { action: 'apiKey.issued', subject: row.id, details: { name: Name, scopes } });
  return { ...describe(row), Key };
}

async function revoke(tx: AccountTx, actor: AuditActor, id: number): Promise<void> {
  const key = await tx.selectFrom('api_key').selectAll().where('id', '=', id).executeTakeFirst();
  if (!key) throw notFound(`API key ${id}`);
  if (key.revoked_at) return;
  await tx.updateTable('api_key').set({ revoked_at: tx.now }).where('id', '=', id).execute();
  await recordAudit(tx, actor, { action: 'apiKey.revoked', subject: id, details: { name: key.name } });
}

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

export const apiKeyRoutes: Route[] = [
  route(listApiKeys, ADMIN, async ({ tx }) =>
    (await tx.selectFrom('api_key').selectAll().orderBy('id', 'desc').execute()).map(describe),
  ),
  route(issueApiKey, ADMIN, ({ tx, actor, body }) => issueKeyFor(tx, actor, body)),
  route(revokeApiKey, ADMIN, ({ tx, actor, params }) => revoke(tx, actor, params.id)),
];
