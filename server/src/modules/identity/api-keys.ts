import { type ApiKey, issueApiKey, listApiKeys, revokeApiKey } from '@hearthline/shared-api';
import type { AccountTx } from '../../core/database/database';
import type { Row } from '../../core/database/tables';
import { notFound } from '../../core/http/refusal';
import { route, type Route } from '../../core/http/route';
import { hashOfSecret, randomSecret } from '../../core/random-secret';
import { type AuditActor, recordAudit } from '../audit';

export const API_KEY_PREFIX = 'hlk_';
const ADMIN = { role: 'Admin' } as const;

const describe = (row: Row<'api_key'>): ApiKey => ({
  Id: row.id,
  Name: row.name,
  Scopes: row.scopes,
  CreatedAt: row.created_at.toISOString(),
  CreatedBy: row.created_by,
  LastUsedAt: row.last_used_at?.toISOString() ?? null,
  RevokedAt: row.revoked_at?.toISOString() ?? null,
});

export async function issueKeyFor(
  tx: AccountTx,
  actor: AuditActor,
  { Name, Scopes }: Pick<ApiKey, 'Name' | 'Scopes'>,
) {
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

export const apiKeyRoutes: Route[] = [
  route(listApiKeys, ADMIN, async ({ tx }) =>
    (await tx.selectFrom('api_key').selectAll().orderBy('id', 'desc').execute()).map(describe),
  ),
  route(issueApiKey, ADMIN, ({ tx, actor, body }) => issueKeyFor(tx, actor, body)),
  route(revokeApiKey, ADMIN, ({ tx, actor, params }) => revoke(tx, actor, params.id)),
];
