import { bouncesOf, type Config, isLoopback, publicUrlOf } from '../core/config';
import { lockDataFolder } from '../core/data-folder';
import { type Environment, readSettings } from '../core/settings';
import { StartupError } from '../core/startup-error';
import { Teardown } from '../core/teardown';
import { listAccountIds } from '../modules/identity';
import { assertNotDemo } from '../operations/demo-mark';
import { type ServerOptions, startServer } from '../start-server';

export function productionConfig(environment: Environment): Config {
  const usesCarrier = environment.TWILIO_ACCOUNT_SID || environment.TWILIO_AUTH_TOKEN;
  const required = {
    SECRET_KEY: 'Make one with "openssl rand -hex 32", and keep it with your backups.',
    ...(usesCarrier && {
      TWILIO_ACCOUNT_SID: 'It goes with TWILIO_AUTH_TOKEN.',
      TWILIO_AUTH_TOKEN: 'It goes with TWILIO_ACCOUNT_SID.',
    }),
    ...(!isLoopback(environment.HOST || 'localhost') && {
      PUBLIC_URL: 'Links in mail and the carrier need the address from outside.',
    }),
  };
  const settings = readSettings(environment, {}, required);
  return {
    settings,
    publicUrl: publicUrlOf(settings),
    secretKey: settings.SECRET_KEY ?? '',
    twilio: {
      accountSid: settings.TWILIO_ACCOUNT_SID ?? '',
      authToken: settings.TWILIO_AUTH_TOKEN ?? '',
      apiUrl: settings.TWILIO_API_URL,
      isSandbox: false,
    },
    smtp: { url: settings.SMTP_URL ?? '', isSandbox: false, bounces: bouncesOf(settings) },
  };
}

/** Production. Resolves with the function that stops it. */
export function serve(environment: Environment, artifactsDir: string, role: ServerOptions['role']) {
  return Teardown.guard(async (teardown) => {
    const config = {
      ...productionConfig(environment),
      artifactsDir: role === 'worker' ? undefined : artifactsDir,
    };
    const { DATABASE_URL, DATA_DIR } = config.settings;
    if (role && !DATABASE_URL)
      throw new StartupError(
        '--role needs DATABASE_URL: only one process can have the embedded database, and it must do both.',
      );
    if (!DATABASE_URL) teardown.add(await lockDataFolder(DATA_DIR));
    const server = await startServer({
      config,
      role,
      keepsUp: true,
      prepare: ({ database, log }) =>
        database.acrossAccounts(async (tx) => {
          await assertNotDemo(tx);
          if ((await listAccountIds(tx)).length === 0)
            log.warn('Nobody can sign in yet. Run "hearthline setup".');
          if (!config.twilio.authToken) log.warn('No carrier is set up, so texts and calls will wait.');
          if (!config.smtp.url) log.warn('No mail server is set up, so mail will wait.');
        }),
    });
    teardown.add(server.stop);
    server.context.log.info({ role: role ?? 'web and worker', url: config.publicUrl }, 'Hearthline is ready');
    return () => teardown.run();
  });
}
