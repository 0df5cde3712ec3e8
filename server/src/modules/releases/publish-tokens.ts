import type { PublishToken } from '@hearthline/shared-api/releases';
import type { Database } from '../../core/database/database';
import type { Row } from '../../core/database/tables';
import { forbidden, notFound, Refusal } from '../../core/http/refusal';
import type { FindKey } from '../../core/http/route';
import { hashOfSecret, randomSecret } from '../../core/random-secret';
import { type AuditActor, recordAudit } from '../audit';
import type { Tx } from './tables';

const PREFIX = 'hlp_';

/** A user with the right, or a publish token, which has a scope. */
export type Releaser = AuditActor & { scope?: string };

const describe = (row: Row<'publish_token'>): PublishToken => ({
  Id: row.id,
  Name: row.name,
  Label: row.label,
  CreatedAt: row.created_at.toISOString(),
  CreatedBy: row.created_by,
  LastUsedAt: row.last_used_at?.toISOString() ?? null,
  RevokedAt: row.revoked_at?.toISOString() ?? null,
});

export async function listTokens(tx: Tx): Promise<PublishToken[]> {
  return (await tx.selectFrom('publish_token').selectAll().orderBy('id', 'desc').execute()).map(describe);
}

export async function issueToken(tx: Tx, actor: AuditActor, name: string, label: string) {
  const Token = randomSecret(PREFIX);
  const row = await tx
    .insertInto('publish_token')
    .values({ name, label, hash: hashOfSecret(Token), created_by: actor.userName })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordAudit(tx, actor, { action: 'publishToken.issued', subject: row.id, details: { name, label } });
  return { ...describe(row), Token };
}

export async function revokeToken(tx: Tx, actor: AuditActor, id: number): Promise<void> {
  const token = await tx.selectFrom('publish_token').selectAll().where('id', '=', id).executeTakeFirst();
  if (!token) throw notFound(`Publish token ${id}`);
  if (token.revoked_at) return;
  await tx.updateTable('publish_token').set({ revoked_at: tx.now }).where('id', '=', id).execute();
  const details = { name: token.name, label: token.label };
  await recordAudit(tx, actor, { action: 'publishToken.revoked', subject: id, details });
}

export function publishTokenFinder(database: Database): FindKey<Releaser> {
  return async (token, address) => {
    if (!token.startsWith(PREFIX)) return undefined;
    const row = await database.acrossAccounts((tx) =>
      tx
        .updateTable('publish_token')
        .set({ last_used_at: tx.now })
        .where('hash', '=', hashOfSecret(token))
        .where('revoked_at', 'is', null)
        .returning(['name', 'label'])
        .executeTakeFirst(),
    );
    if (!row) throw new Refusal(401, 'This publish token is unknown or has been revoked.');
    return { userName: `Token "${row.label}"`, address, scope: row.name };
  };
}

/** The refusal is audited in a transaction of its own. */
export async function assertInScope(database: Database, releaser: Releaser, name: string): Promise<void> {
  if (releaser.scope === undefined || releaser.scope === name) return;
  await database.acrossAccounts((tx) =>
    recordAudit(tx, releaser, { action: 'request.forbidden', subject: `release of ${name}` }),
  );
  throw forbidden(`This publish token is for ${releaser.scope}, not for ${name}.`);
}
