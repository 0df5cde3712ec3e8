import { formatPhone } from '@hearthline/shared-api';
import {
  LINE_PURPOSE_LABELS,
  type LineAssignment,
  type LineChange,
} from '@hearthline/shared-api/administration';
import { withinAccount } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { conflict, notFound } from '../../../core/http/refusal';
import { auditIn } from '../accounts';
import { findLineOwner } from '../phone-lines';
import { findAccount, LINE_COLUMNS } from './installation';
import { touchAccount } from './settings';
import type { Tx } from '../tables';

async function recordLineChange(tx: Tx, actor: Actor, action: string, line: LineAssignment): Promise<void> {
  await withinAccount(tx, line.AccountId, touchAccount);
  const details = { purpose: LINE_PURPOSE_LABELS[line.Purpose] };
  await auditIn(tx, line.AccountId, actor, { action, subject: formatPhone(line.Number), details });
}

export async function assignLine(tx: Tx, actor: Actor, line: LineAssignment): Promise<void> {
  const { Name } = await findAccount(tx, actor, line.AccountId);
  const ownerId = await findLineOwner(tx, line.Number);
  if (ownerId !== undefined) {
    const owner = await findAccount(tx, actor, ownerId);
    throw conflict(`${formatPhone(line.Number)} belongs to ${owner.Name}. Release it there first.`);
  }
  const purpose = LINE_PURPOSE_LABELS[line.Purpose].toLowerCase();
  await tx
    .insertInto('phone_line')
    .values({ number: line.Number, account_id: line.AccountId, purpose: line.Purpose })
    .onConflict((clash) => clash.doNothing())
    .returning('number')
    .executeTakeFirstOrThrow(() => conflict(`${Name} has a ${purpose} already. Release that number first.`));
  await recordLineChange(tx, actor, 'phoneNumber.assigned', line);
}

export async function changeLine(tx: Tx, actor: Actor, number: string, change: LineChange): Promise<void> {
  const line = await tx
    .selectFrom('phone_line')
    .select(LINE_COLUMNS)
    .where('number', '=', number)
    .executeTakeFirstOrThrow(() => notFound(formatPhone(number)));
  if (line.TextsPerSecond === change.TextsPerSecond) return;
  await tx
    .updateTable('phone_line')
    .set({ texts_per_second: change.TextsPerSecond })
    .where('number', '=', number)
    .execute();
  const subject = formatPhone(number);
  const [from, to] = [line, change].map(({ TextsPerSecond }) => TextsPerSecond ?? 'the default');
  const details = { number: subject, textsPerSecond: { from, to } };
  await auditIn(tx, line.AccountId, actor, { action: 'phoneNumber.rateChanged', subject, details });
}

export async function releaseLine(tx: Tx, actor: Actor, number: string): Promise<void> {
  const line = await tx
    .deleteFrom('phone_line')
    .where('number', '=', number)
    .returning(LINE_COLUMNS)
    .executeTakeFirstOrThrow(() => notFound(formatPhone(number)));
  await recordLineChange(tx, actor, 'phoneNumber.released', line);
}
