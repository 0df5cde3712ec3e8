import type { FastifyRequest } from 'fastify';
import type { Context } from '../../../core/context';
import { Refusal } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { findMemberByName, type Member } from '../members';
import { auditMember } from '../session/sessions';
import { isGuessRight } from './attempts';
import { isPasswordRight } from './passwords';

const WRONG_CREDENTIALS = 'The username or password is incorrect.';

/** The user, in their first account. An unknown name, a disabled user and a wrong password get one answer. */
export async function checkCredentials(
  context: Context,
  request: FastifyRequest,
  { userName, password }: { userName: string; password: string },
): Promise<Member> {
  const { database } = context;
  const member = await database.acrossAccounts((tx) => findMemberByName(tx, userName));
  const isRight = await isGuessRight(context, request, 'password', userName, () =>
    isPasswordRight(member?.password_hash, password),
  );
  if (isRight && member) return member;

  const entry = { action: 'session.refused' };
  // An unknown name is not recorded: it may be a password typed in the wrong field.
  await database.acrossAccounts((tx) =>
    member
      ? auditMember(tx, member, request.ip, entry)
      : recordAudit(tx, { userName: '', address: request.ip }, entry),
  );
  throw new Refusal(401, WRONG_CREDENTIALS, { error: 'invalid_grant', error_description: WRONG_CREDENTIALS });
}
