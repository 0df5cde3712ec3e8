import { randomInt } from 'node:crypto';
import { whyNotWav } from '@hearthline/shared-api';
import { getStudioRecording, type StudioSession } from '@hearthline/shared-api/content';
import moment from 'moment-timezone';
import { after, DAY, MINUTE, SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { badRequest, notFound } from '../../../core/http/refusal';
import { fetchMedia } from '../../../providers/twilio-media';
import { recordAudit } from '../../audit';
import { readDocument, storeDocument } from '../../documents';
import type { AccountTx } from '../tables';

export const PIN_LENGTH = 6;
export const SESSION_LASTS = 15 * MINUTE;

const readSession = async (tx: AccountTx, pin: string) => {
  const session = await tx
    .selectFrom('studio_session')
    .selectAll()
    .where('pin', '=', pin)
    .forUpdate()
    .executeTakeFirst();
  if (!session) throw notFound('The recording session');
  return session;
};

async function studioNumber(tx: AccountTx): Promise<string> {
  const line = await tx
    .selectFrom('published.phone_line')
    .select('number')
    .where('purpose', '=', 'studio')
    .executeTakeFirst();
  if (!line)
    throw badRequest(
      'This account has no recording studio number. Ask whoever runs Hearthline to assign one.',
    );
  return line.number;
}

async function describeSession(tx: AccountTx, pin: string): Promise<StudioSession> {
  const { expires_at, call_sid, document_id } = await readSession(tx, pin);
  const pending = expires_at <= tx.now ? 'Expired' : call_sid ? 'Recording' : 'Waiting';
  return {
    Id: pin,
    Pin: pin,
    PhoneNumber: await studioNumber(tx),
    ExpiresAt: expires_at.toISOString(),
    Status: document_id ? 'Recorded' : pending,
    RecordingUrl: document_id ? getStudioRecording.path.replace(':id', pin) : null,
    DocumentId: document_id,
  };
}

export async function startSession(tx: AccountTx, actor: Pick<Actor, 'userName'>): Promise<StudioSession> {
  await tx.deleteFrom('studio_session').where('expires_at', '<', after(tx.now, -DAY)).execute();
  for (;;) {
    const pin = String(randomInt(10 ** (PIN_LENGTH - 1), 10 ** PIN_LENGTH));
    const isFree = await tx
      .insertInto('studio_session')
      .values({ pin, expires_at: after(tx.now, SESSION_LASTS) })
      .onConflict((clash) => clash.doNothing())
      .returning('pin')
      .executeTakeFirst();
    if (!isFree) continue;
    await recordAudit(tx, actor, { action: 'studio.opened' });
    return describeSession(tx, pin);
  }
}

/** The carrier's file may not be ready when it tells of it, so each poll tries to fetch it until one does. */
export async function pollSession(
  context: Context,
  { accountId, timeZone }: Actor,
  pin: string,
): Promise<StudioSession> {
  const { database, config } = context;
  const { carrier_url, document_id } = await database.asAccount(accountId, (tx) => readSession(tx, pin));
  const fetching =
    carrier_url && !document_id
      ? fetchMedia(config.twilio, carrier_url, AbortSignal.timeout(10 * SECOND))
      : undefined;
  const media = await fetching?.catch(() => undefined);
  const data = media && 'data' in media && media.data;
  return database.asAccount(accountId, async (tx) => {
    if (data && !whyNotWav(data) && !(await readSession(tx, pin)).document_id) {
      const name = `Recorded-Message-${moment.tz(tx.now, timeZone).format('YYYY-MM-DD')}.wav`;
      const id = await storeDocument(tx, 'recording', { name, type: 'audio/wav', data });
      await tx.updateTable('studio_session').set({ document_id: id }).where('pin', '=', pin).execute();
    }
    return describeSession(tx, pin);
  });
}

export async function recordingOf(tx: AccountTx, pin: string): Promise<string> {
  const { document_id } = await readSession(tx, pin);
  if (!document_id) throw notFound('The recording');
  return (await readDocument(tx, document_id, 'recording')).data.toString('base64');
}
