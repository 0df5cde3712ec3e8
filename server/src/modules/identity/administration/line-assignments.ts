import { formatPhone, LINE_PURPOSE_LABELS, type LineAssignment } from '@hearthline/shared-api';
import { type Tx, withinAccount } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { conflict, notFound } from '../../../core/http/refusal';
import { findLineOwner } from '../phone-lines';
import { findAccount } from './installation';
import { auditAs } from './manager';
import { touchAccount } from './settings';

async function recordLineChange(tx: Tx, actor: Actor, action: string, line: LineAssignment): Promise<void> {
  await withinAccount(tx, line.AccountId, touchAccount);
  const entry = {
    action,
    subject: formatPhone(line.Number),
    details: { purpose: LINE_PURPOSE_LABELS[line.Purpose] },
  };
  await auditAs(tx, { ...actor, accountId: line.AccountId }, entry);
}

export async function assignLine(tx: Tx, actor: Actor, line: LineAssignment): Promise<void> {
  const { Name } = await findAccount(tx, actor, line.AccountId);
  const ownerId = await findLineOwner(tx, line.Number);
  if (ownerId !== undefined) {
    const owner = await findAccount(tx, actor, ownerId);
    throw conflict(`${formatPhone(line.Number)} belongs to ${owner.Name}. Release it there first.`);
  }
  const added = await tx
    .insertInto('phone_line')
    .values({ number: line.Number, account_id: line.AccountId, purpose: line.Purpose })
    .onConflict((clash) => clash.doNothing())
    .returning('number')
    .executeTakeFirst();
  if (!added)
    throw conflict(
      `${Name} has a ${LINE_PURPOSE_LABELS[line.Purpose].toLowerCase()} already. Release that number first.`,
    );
  await recordLineChange(tx, actor, 'phoneNumber.assigned', line);
}

export async function releaseLine(tx: Tx, actor: Actor, number: string): Promise<void> {
  const line = await tx
    .deleteFrom('phone_line')
    .where('number', '=', number)
    .returning(['number as Number', 'account_id as AccountId', 'purpose as Purpose'])
    .executeTakeFirst();
  if (!line) throw notFound(formatPhone(number));
  await recordLineChange(tx, actor, 'phoneNumber.released', line);
}
