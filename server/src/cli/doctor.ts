import { systemClock } from '../core/clock';
import { type Config, isLoopback } from '../core/config';
import { isDataFolderInUse } from '../core/data-folder';
import { createDatabase } from '../core/database/database';
import { appliedMigrations, assertNotNewer } from '../core/database/migrate';
import type { Environment } from '../core/settings';
import { migrations } from '../migrations';
import { assertNoUnfinishedRestore } from '../operations/backup/restore-backup';
import { assertNotDemo } from '../operations/demo-mark';
import { createMailer } from '../providers/smtp';
import { createCarrier } from '../providers/twilio';
import { productionConfig } from './serve';
import { mayHaveDatabase, withPool } from './with-pool';

const NOT_SET_UP = 'There is no account yet. Run "hearthline setup".';

/** Each resolves with what it found, or throws what is wrong. None changes or sends anything. */
const CHECKS: Record<string, (config: Config) => Promise<string>> = {
  async Database({ settings }) {
    if (!mayHaveDatabase(settings)) throw new Error(NOT_SET_UP);
    if (!settings.DATABASE_URL && (await isDataFolderInUse(settings.DATA_DIR)))
      return 'A running portal has it, so it was not opened.';
    return withPool(settings, async (pool) => {
      const applied = await appliedMigrations(pool);
      assertNotNewer('It', applied, migrations);
      await assertNoUnfinishedRestore(pool);
      if (applied.length === 0) throw new Error(NOT_SET_UP);
      if (applied.length < Object.keys(migrations).length)
        return 'It is from an earlier release. The next start migrates it.';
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
        return `Up to date. Accounts: ${accounts.length}.`;
      });
    });
  },
  async Carrier({ twilio }) {
    if (!twilio.authToken) throw new Error('TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN are not set.');
    await createCarrier(twilio).verify();
    return 'It takes our login.';
  },
  async 'Mail server'({ smtp }) {
    if (!smtp.url) throw new Error('SMTP_URL is not set.');
    const mailer = createMailer(smtp);
    await mailer.verify().finally(mailer.close);
    return 'It takes our login.';
  },
  async 'Public address'({ publicUrl, twilio }) {
    const { protocol, hostname } = new URL(publicUrl);
    if (isLoopback(hostname) && !twilio.apiUrl)
      throw new Error(`Twilio cannot reach ${publicUrl}. Set PUBLIC_URL.`);
    if (protocol !== 'https:' && !isLoopback(hostname))
      throw new Error('PUBLIC_URL is not https, so passwords would travel in the clear.');
    return `Give the carrier ${publicUrl}/hooks/twilio/sms and ${publicUrl}/hooks/twilio/voice.`;
  },
};

export async function examine(environment: Environment): Promise<{ report: string; isWell: boolean }> {
  const config = productionConfig(environment);
  const lines = await Promise.all(
    Object.entries(CHECKS).map(([name, check]) =>
      check(config).then(
        (finding) => `ok      ${name}: ${finding}`,
        (error: NodeJS.ErrnoException) => `FAILED  ${name}: ${error.message || error.code}`,
      ),
    ),
  );
  return { report: lines.join('\n'), isWell: lines.every((line) => line.startsWith('ok')) };
}
