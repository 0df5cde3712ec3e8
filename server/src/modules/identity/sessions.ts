import { after } from '../../core/clock';
import type { Context } from '../../core/context';
import { withinAccount } from '../../core/database/database';
import type { Actor, Authenticate } from '../../core/http/actor';
import { Refusal } from '../../core/http/refusal';
import { recordAudit } from '../audit';
import { readAccessToken, signAccessToken, TOKEN_LIFETIME } from './access-token';
import { isPasswordRight } from './passwords';
import { rolesOf, selectMembers } from './users';

const WRONG_CREDENTIALS = 'The username or password is incorrect.';

export async function signIn(
  context: Context,
  { userName, password }: { userName: string; password: string },
  address: string,
): Promise<string> {
  const { database } = context;
  const member = await database.acrossAccounts((tx) =>
    selectMembers(tx)
      .where('user_name', '=', userName.toLowerCase())
      .orderBy('account_id')
      .executeTakeFirst(),
  );
  // An unknown name is not recorded: it may be a password typed in the wrong field.
  const doer = { userId: member?.id, userName: member?.user_name ?? '', address };

  if (!(await isPasswordRight(member?.password_hash, password)) || !member) {
    const entry = { action: 'session.refused' };
    await (member
      ? database.asAccount(member.account_id, (tx) => recordAudit(tx, doer, entry))
      : database.acrossAccounts((tx) => recordAudit(tx, doer, entry)));
    throw new Refusal(401, WRONG_CREDENTIALS, {
      error: 'invalid_grant',
      error_description: WRONG_CREDENTIALS,
    });
  }

  const session = await database.acrossAccounts(async (tx) => {
    await withinAccount(tx, member.account_id, (own) =>
      recordAudit(own, doer, { action: 'session.started' }),
    );
    await tx
      .deleteFrom('session')
      .where('user_id', '=', member.id)
      .where('expires_at', '<', tx.now)
      .execute();
    return tx
      .insertInto('session')
      .values({ user_id: member.id, expires_at: after(tx.now, TOKEN_LIFETIME) })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
  return signAccessToken(context, member, session.id);
}

export function signOut({ database }: Context, actor: Actor): Promise<void> {
  return database.acrossAccounts(async (tx) => {
    await tx.deleteFrom('session').where('id', '=', actor.sessionId).execute();
    await withinAccount(tx, actor.accountId, (own) => recordAudit(own, actor, { action: 'session.ended' }));
  });
}

/** Reads the session and the rights afresh, so that a logout or a change of rights holds from the next request. */
export function authenticator(context: Context): Authenticate {
  return async (token, address) => {
    const claims = await readAccessToken(context, token);
    if (!claims) return undefined;
    const member = await context.database.acrossAccounts((tx) =>
      selectMembers(tx)
        .innerJoin('session', 'session.user_id', 'staff_user.id')
        .where('session.id', '=', claims.sid)
        .where('account_id', '=', claims.AccountId)
        .executeTakeFirst(),
    );
    return (
      member && {
        userId: member.id,
        userName: member.user_name,
        displayName: `${member.first_name} ${member.last_name}`,
        sessionId: claims.sid,
        accountId: member.account_id,
        timeZone: member.time_zone,
        roles: rolesOf(member),
        permissions: member.permissions,
        features: member.features,
        address,
      }
    );
  };
}
