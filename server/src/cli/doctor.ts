import { toE164 } from '@hearthline/shared-api';
import { systemClock } from '../core/clock';
import { type Config, isLoopback } from '../core/config';
import { createDatabase } from '../core/database/database';
import { appliedMigrations, assertNotNewer } from '../core/database/migrate';
import type { Environment, Settings } from '../core/settings';
import { migrations } from '../migrations';
import { assertNoUnfinishedRestore } from '../operations/backup/restore-backup';
import { assertNotDemo } from '../operations/demo-mark';
import { createBounceMailbox } from '../providers/bounces';
import { createMailer } from '../providers/smtp';
import { createCarrier, RETRY_WEBHOOK } from '../providers/twilio';
import { type OwnedNumber, readOwnedNumbers } from '../providers/twilio-numbers';
import { type Channel, faultOf, isRetried } from './doctor-numbers';
import { productionConfig } from './serve';
import { isHeldByPortal, mayHaveDatabase, withPool } from './with-pool';

const NOT_SET_UP = 'There is no account yet. Run "hearthline setup".';

/** `note` is worth knowing but no fault, and `skipped` could not be checked. */
interface Finding {
  verdict: 'ok' | 'note' | 'skipped' | 'FAILED';
  text: string;
}

const ok = (text: string): Finding => ({ verdict: 'ok', text });
const note = (text: string): Finding => ({ verdict: 'note', text });
const skipped = (text: string): Finding => ({ verdict: 'skipped', text });
const failed = (text: string): Finding => ({ verdict: 'FAILED', text });

const readLines = (settings: Settings) =>
  withPool(settings, (pool) =>
    createDatabase(pool, systemClock).acrossAccounts((tx) =>
      tx
        .selectFrom('account')
        .leftJoin('phone_line', 'account_id', 'account.id')
        .select(['account.name', 'number', 'purpose'])
        .orderBy('account.id')
        .orderBy('purpose')
        .execute(),
    ),
  );

function judgeNumber(owned: OwnedNumber | undefined, channels: Channel[], config: Config): Finding[] {
  if (!owned) {
    const advice = 'Buy or move it there, or correct it under Installation.';
    return [failed(`The Twilio account ${config.twilio.accountSid} does not have it. ${advice}`)];
  }
  const faults = channels.flatMap((channel) => faultOf(owned[channel], channel, config.publicUrl) ?? []);
  if (faults.length > 0) return faults.map(failed);
  if (!channels.includes('sms')) return [ok('Its calls come here.')];
  if (owned.sms && isRetried(owned.sms)) return [ok('Its texts and calls come here.')];
  const advice = `End its messaging webhook with ${RETRY_WEBHOOK}`;
  return [note(`Its texts and calls come here, but a text is lost if the portal is busy. ${advice}`)];
}

async function checkNumbers(config: Config): Promise<Finding | Finding[]> {
  const { settings, twilio, publicUrl } = config;
  if (!twilio.authToken) return skipped('No carrier is set up.');
  if (!mayHaveDatabase(settings)) return skipped('There is no account yet.');
  const owned = await readOwnedNumbers(twilio).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Twilio did not list them (${error.message || error.code}).`);
  });
  if (await isHeldByPortal(settings)) {
    const working = [...owned]
      .filter(([, { sms, voice }]) => !faultOf(sms, 'sms', publicUrl) && !faultOf(voice, 'voice', publicUrl))
      .map(([number]) => number);
    return skipped(
      'They are in the database, which a running portal has. Stop it and run this again, or compare those under Installation ' +
        `with Twilio's numbers whose texts and calls come here: ${working.join(', ') || 'none'}.`,
    );
  }
  const lines = await readLines(settings).catch(() => undefined);
  if (!lines?.length) return skipped('They could not be read from the database.');
  return lines.flatMap(({ name, number, purpose }) => {
    if (!number) return note(`${name} has no number, so it cannot text or call.`);
    const label = `${toE164(number)} (${purpose === 'account' ? name : `${name} ${purpose}`})`;
    // Nobody texts the recording studio.
    const channels: Channel[] = purpose === 'studio' ? ['voice'] : ['sms', 'voice'];
    const findings = judgeNumber(owned.get(toE164(number)), channels, config);
    return findings.map(({ verdict, text }) => ({ verdict, text: `${label}: ${text}` }));
  });
}

/** Each resolves with what it found, or throws what is wrong. None changes or sends anything. */
const CHECKS: Record<string, (config: Config) => Promise<Finding | Finding[]>> = {
  async Database({ settings }) {
    if (!mayHaveDatabase(settings)) throw new Error(NOT_SET_UP);
    if (await isHeldByPortal(settings)) return skipped('A running portal has it, so it was not opened.');
    return withPool(settings, async (pool) => {
      const applied = await appliedMigrations(pool);
      assertNotNewer('It', applied, migrations);
      await assertNoUnfinishedRestore(pool);
      if (applied.length === 0) throw new Error(NOT_SET_UP);
      if (applied.length < Object.keys(migrations).length)
        return ok('It is from an earlier release. The next start migrates it.');
      return createDatabase(pool, systemClock).acrossAccounts(async (tx) => {
        await assertNotDemo(tx);
        const accounts = await tx.selectFrom('account').select('id').execute();
        if (accounts.length === 0) throw new Error(NOT_SET_UP);
        const paused = await tx
          .selectFrom('account_channel')
          .select('pause_reason')
          .where('paused_at', 'is not', null)
          .executeTakeFirst();
        if (paused) throw new Error(`Sending is paused in an account. ${paused.pause_reason}`);
        return ok(`Up to date. Accounts: ${accounts.length}.`);
      });
    });
  },
  async Carrier({ twilio }) {
    if (!twilio.authToken) throw new Error('TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN are not set.');
    await createCarrier(twilio).verify();
    return ok('It takes our login.');
  },
  Numbers: checkNumbers,
  async 'Mail server'({ smtp }) {
    if (!smtp.url) throw new Error('SMTP_URL is not set.');
    const mailer = createMailer(smtp);
    await mailer.verify().finally(mailer.close);
    return ok('It takes our login.');
  },
  async Bounces({ smtp: { bounces } }) {
    if (!bounces)
      return note(
        'BOUNCE_IMAP_URL is not set, so a mail is "Mailed, not confirmed" and does not count as reaching anyone.',
      );
    await createBounceMailbox(bounces.imapUrl).verify();
    return ok(`The mailbox takes our login. Mail to ${bounces.address} must land in it.`);
  },
  async 'Public address'({ publicUrl, twilio }) {
    const { protocol, hostname } = new URL(publicUrl);
    if (isLoopback(hostname) && !twilio.apiUrl)
      throw new Error(`Twilio cannot reach ${publicUrl}. Set PUBLIC_URL.`);
    if (protocol !== 'https:' && !isLoopback(hostname))
      throw new Error('PUBLIC_URL is not https, so passwords would travel in the clear.');
    return ok(`Give the carrier ${publicUrl}/hooks/twilio/sms and ${publicUrl}/hooks/twilio/voice.`);
  },
};

export async function examine(environment: Environment): Promise<{ report: string; isWell: boolean }> {
  const config = productionConfig(environment);
  const lines: string[] = [];
  let isWell = true;
  // In turn, since only one check at a time can open the embedded database.
  for (const [name, check] of Object.entries(CHECKS)) {
    const found = await check(config).catch((error: NodeJS.ErrnoException) =>
      failed(error.message || `${error.code}`),
    );
    for (const { verdict, text } of [found].flat()) {
      lines.push(`${verdict.padEnd(7)} ${name}: ${text}`);
      isWell &&= verdict !== 'FAILED';
    }
  }
  return { report: lines.join('\n'), isWell };
}
