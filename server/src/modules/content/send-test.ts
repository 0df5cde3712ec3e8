import { randomUUID } from 'node:crypto';
import { formatPhone } from '@hearthline/shared-api';
import type { TestRequest } from '@hearthline/shared-api/content';
import { type AccountTx, withPatientsVisible } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { badRequest, forbidden } from '../../core/http/refusal';
import { recordAudit } from '../audit';
import { type Outbox, planDeliveries, signMessages } from '../delivery';
import { readAccount } from '../identity';
import { ownersOf, readStops } from '../people';
import { checkContent, keepFiles, messageOf } from './message-content';
import { TEST } from './purposes';
import { settingOf } from './setting';
import { standIn } from './stand-in';

async function assertOwnNumber(tx: AccountTx, phone: string): Promise<void> {
  if (!phone) throw badRequest('Give the number of your own phone.', 'PhoneNumber');
  if ((await readStops(tx)).has(phone))
    throw badRequest('This number has replied STOP. Text START from it first.', 'PhoneNumber');
  // A test is no way round a resident's or a relative's choices.
  const owners = await ownersOf(tx, phone);
  if (owners.length > 0 && !owners.some(({ contact }) => contact.userType === 'Staff'))
    throw badRequest('This number belongs to a resident or a relative. Give your own.', 'PhoneNumber');
}

export async function sendTestTo(tx: AccountTx, outbox: Outbox, actor: Actor, request: TestRequest) {
  const { SMSContent, VoiceContent, EmailContent, PhoneNumber: phone, SourceLanguage: language } = request;
  if (actor.isApiKey) throw forbidden('A test goes to a user, and an API key is none.');
  if (!SMSContent && !VoiceContent && !EmailContent) throw badRequest('Channel Required');
  if (SMSContent || VoiceContent) await withPatientsVisible(tx, () => assertOwnNumber(tx, phone));

  const message = messageOf(await keepFiles(tx, await checkContent(tx, request, await readAccount(tx))));
  message.sms &&= `Test: ${message.sms}`;
  if (message.email) message.email.subject = `Test: ${message.email.subject}`;
  const setting = await settingOf(tx, message, request.Location, request.Date ?? tx.now);
  const recipient = standIn(actor, { phone, email: actor.userName });
  const planned = planDeliveries([recipient], message, { ...setting, policy: TEST, now: tx.now });
  const send = { policy: TEST, cause: { request_key: randomUUID() }, language, sentBy: actor.displayName };
  await outbox.add(tx, send, await signMessages(tx, planned, TEST));

  const SentTo = [...new Set(planned.map(({ destination }) => formatPhone(destination)))];
  await recordAudit(tx, actor, { action: 'content.tested', details: { to: SentTo } });
  return { SentTo };
}
