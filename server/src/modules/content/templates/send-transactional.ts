import { createHash } from 'node:crypto';
import { FinishedContent, outboundContent, type TransactionRequest } from '@hearthline/shared-api/content';
import { blanksIn, fillBlanks, unfilledBlanks } from '@hearthline/shared-api/events';
import type { Actor } from '../../../core/http/actor';
import { parseInput } from '../../../core/http/parse-input';
import { badRequest, conflict, notFound } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { type Outbox, planDeliveries, signMessages } from '../../delivery';
import { readAccount } from '../../identity';
import { resolveRecipients } from '../../people';
import { channelsOf, checkContent, messageOf } from '../message-content';
import { TRANSACTION } from '../purposes';
import { settingOf } from '../setting';
import { readTemplate } from './read-templates';
import { markTemplateUsed } from './save-template';
import type { AccountTx } from '../tables';

async function receiptOf(tx: AccountTx, TransactionID: number) {
  const Deliveries = await tx
    .selectFrom('published.delivery')
    .select(['channel as Channel', 'status as Status', 'note as Note'])
    .where('transaction_id', '=', TransactionID)
    .orderBy('position')
    .execute();
  return { TransactionID, Deliveries };
}

export async function sendTransaction(
  tx: AccountTx,
  outbox: Outbox,
  actor: AuditActor & Pick<Actor, 'displayName'>,
  { id, key, ...request }: TransactionRequest & { id: number; key?: string },
) {
  const template = await readTemplate(tx, id);
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([id, request]))
    .digest('hex');
  // A request that races the first waits here on the key's row.
  const transaction = await tx
    .insertInto('template_transaction')
    .values({
      template_id: id,
      template_name: template.Name,
      profile_id: request.ProfileId,
      reference: request.Reference,
      blanks: JSON.stringify(request.Blanks),
      sent_by: actor.displayName,
      key,
      fingerprint,
    })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!transaction) {
    const earlier = await tx
      .selectFrom('template_transaction')
      .select(['id', 'fingerprint'])
      .where('key', '=', key ?? '')
      .executeTakeFirstOrThrow();
    if (earlier.fingerprint !== fingerprint)
      throw conflict('This Idempotency-Key was used for another message.');
    return receiptOf(tx, earlier.id);
  }

  if (template.EventType !== 'Transaction')
    throw badRequest(`"${template.Name}" is not a transactional template.`);
  if (template.IsDraft) throw badRequest(`"${template.Name}" is still a draft.`);
  const contacts = await resolveRecipients(tx, { groupIds: [], profileIds: [request.ProfileId] });
  if (contacts.length === 0) throw notFound(`Profile ${request.ProfileId}`);
  const filled = fillBlanks(outboundContent(template), request.Blanks);
  if (blanksIn(filled).length > 0) throw badRequest(unfilledBlanks(filled), 'Blanks');
  const content = await checkContent(tx, parseInput(FinishedContent, filled), await readAccount(tx));
  if (channelsOf(content).length === 0) throw badRequest('Channel Required');

  const message = messageOf(content);
  const setting = await settingOf(tx, message, template.Location, tx.now);
  const planned = planDeliveries(contacts, message, { ...setting, policy: TRANSACTION, now: tx.now });
  const cause = { transaction_id: transaction.id };
  const send = { policy: TRANSACTION, cause, language: template.SourceLanguage, sentBy: actor.displayName };
  await outbox.add(tx, send, await signMessages(tx, planned, TRANSACTION));
  await markTemplateUsed(tx, id);
  const details = { name: template.Name, profile: request.ProfileId };
  await recordAudit(tx, actor, { action: 'template.sent', subject: id, details });
  return receiptOf(tx, transaction.id);
}
