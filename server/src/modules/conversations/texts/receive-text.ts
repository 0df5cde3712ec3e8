import { phoneKey } from '@hearthline/shared-api';
import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import type { Context } from '../../../core/context';
import { doNothing } from '../../../core/database/clauses';
import { withinAccount } from '../../../core/database/database';
import { parseInput } from '../../../core/http/parse-input';
import { notFound } from '../../../core/http/refusal';
import { signedByTwilio } from '../../../providers/twilio-webhook';
import type { Outbox } from '../../delivery';
import { findLineOwner } from '../../identity';
import { type Owner, ownersOf } from '../../people';
import { NO_REPLY } from '../twiml';
import { hearConsent } from './hear-consent';
import { routeText } from './route-text';
import { keepPrivate, openConversation } from './threads';
import type { AccountTx } from '../tables';

const Party = v.pipe(v.string(), v.maxLength(64), v.transform(phoneKey), v.nonEmpty());
const InboundText = v.object({
  MessageSid: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
  From: Party,
  To: Party,
  Body: v.optional(v.string(), ''),
});

/** The addresses of a text's files: MediaUrl0, MediaUrl1 and so on. */
function mediaOf(fields: Record<string, unknown> = {}): string[] {
  const addresses: string[] = [];
  for (let url; typeof (url = fields[`MediaUrl${addresses.length}`]) === 'string';)
    addresses.push(url.replaceAll('\0', ''));
  return addresses;
}

/** A number that the roster does not show is known only through a patient. */
const isPrivate = ({ contact, phone }: Owner) => !contact.isOnRoster || phone === 'Other';

/** Notes whose number it is now, so that the words stay theirs when the number changes hands. */
async function attribute(tx: AccountTx, conversationId: number, replyId: number, from: string) {
  const owners = await ownersOf(tx, from);
  const people = owners.map(({ contact }) => contact);
  if (people.length === 0) return people;
  const rows = owners.map((owner) => ({
    conversation_id: conversationId,
    reply_id: replyId,
    profile_id: owner.contact.profileId,
    first_name: owner.contact.firstName,
    last_name: owner.contact.lastName,
    user_type: owner.contact.userType,
    is_private: isPrivate(owner),
  }));
  await tx.insertInto('reply_person').values(rows).execute();
  if (owners.every(isPrivate)) await keepPrivate(tx, from);
  return people;
}

/** Twilio may post the same text again, so it is kept once by its MessageSid. */
export async function receiveText(
  tx: AccountTx,
  outbox: Outbox,
  text: v.InferOutput<typeof InboundText> & { media?: string[] },
  isSandbox: boolean,
): Promise<void> {
  const { id } = await openConversation(tx, text.To, text.From);
  const stored = await tx
    .insertInto('reply')
    .values({ conversation_id: id, provider_id: text.MessageSid, body: text.Body, is_sandbox: isSandbox })
    .onConflict(doNothing)
    .returning('id')
    .executeTakeFirst();
  if (!stored) return;
  for (const url of text.media ?? [])
    await tx.insertInto('reply_picture').values({ conversation_id: id, reply_id: stored.id, url }).execute();
  const { From: from, To: to, Body: body } = text;
  const people = await attribute(tx, id, stored.id, from);
  const consent = await hearConsent(tx, from, { id: stored.id, body });
  // YES from a number that has opted out means only that it opts in again.
  const isAnswer =
    consent !== 'opt-in' && (await routeText(tx, outbox, { replyId: stored.id, from, to, body, people }));
  const needsReader = !isAnswer || consent === 'likely-opt-out' || Boolean(text.media?.length);
  // An answer shows in its thread, but nobody has to read it.
  const changes = { ordered_at: tx.now, ...(needsReader && { is_read: false }) };
  await tx.updateTable('conversation').set(changes).where('id', '=', id).execute();
}

export function addTextWebhook(
  app: FastifyInstance,
  { config, database }: Context,
  outbox: Outbox,
  onPictures: () => void,
): void {
  app.post<{ Body?: Record<string, unknown> }>(
    '/hooks/twilio/sms',
    signedByTwilio(config),
    async ({ body }, reply) => {
      // The database cannot store a NUL, and a family's text must not be refused for one.
      const text = parseInput(InboundText, { ...body, Body: String(body?.Body ?? '').replaceAll('\0', '') });
      const media = mediaOf(body);
      await database.acrossAccounts(async (tx) => {
        const accountId = await findLineOwner(tx, text.To);
        if (!accountId) throw notFound(`An account with the number ${text.To}`);
        await withinAccount(tx, accountId, (own) =>
          receiveText(own, outbox, { ...text, media }, config.twilio.isSandbox),
        );
      });
      if (media.length > 0) onPictures();
      return reply.type('text/xml').send(NO_REPLY);
    },
  );
}
