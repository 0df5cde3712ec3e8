import { createServer } from 'node:net';
import { join } from 'node:path';
import { startSandbox } from '@hearthline/sandbox';
import { toE164 } from '@hearthline/shared-api';
import type { PortalConfig } from '@hearthline/shared-api/identity';
import { isLoopback, publicUrlOf } from '../core/config';
import { lockDataFolder } from '../core/data-folder';
import { type Environment, readSettings, type Settings } from '../core/settings';
import { explainListenFailure, StartupError } from '../core/startup-error';
import { Teardown } from '../core/teardown';
import { demoCredentials, demoProviders } from '../demo/demo-providers';
import { demoSecret } from '../demo/demo-secret';
import { DEMO_PASSWORD, SAMPLE_USERS } from '../demo/sample-accounts';
import { addSampleData } from '../demo/sample-data';
import { issuePartnerKeys, sampleFacilities } from '../demo/sample-partner';
import { connectToSandbox, SAMPLE_SIGN_IN_NAME, SAMPLE_STAFF } from '../demo/sample-single-sign-on';
import { listLines } from '../modules/identity';
import { type Server, startServer } from '../start-server';

const DEMO_DEFAULTS = {
  SMS_PER_SECOND: '200',
  CALLS_PER_SECOND: '200',
  SEND_NOW_DELAY_SECONDS: '3',
  LOG_LEVEL: 'warn',
  ALLOW_DEV_REMOTES: 'true',
};

/** Finds a taken port before anything is written. */
async function assertCanListen({ HOST, PORT }: Settings): Promise<void> {
  if (!isLoopback(HOST)) {
    throw new StartupError(
      `HOST is ${HOST}, but the demo's password is public, so it listens on loopback only.`,
    );
  }
  if (PORT < 1 || PORT > 65_533) {
    throw new StartupError('PORT must be from 1 to 65533, since the sandbox takes the next two.');
  }
  await new Promise((resolve, reject) => {
    const probe = createServer().once('error', reject);
    probe.listen(PORT, HOST, () => probe.close(resolve));
  }).catch(explainListenFailure);
}

function welcome(url: string, { users, password, phoneUrl }: Required<PortalConfig>['demo']): string {
  const width = Math.max(...users.map(({ userName }) => userName.length));
  return [
    '',
    `Hearthline is ready at ${url}`,
    '',
    `Sign in with the password ${password} as`,
    ...users.map(({ userName, description }) => `  ${userName.padEnd(width)}  ${description}`),
    '',
    `Nothing leaves this machine. Read and answer texts, calls and mail on the sandbox's phone: ${phoneUrl}`,
    'Press Ctrl+C to stop.',
  ].join('\n');
}

/** Starts the portal with the sandbox and sample data. Resolves with the function that stops it. */
export function startDemo(environment: Environment, artifactsDir: string): Promise<() => Promise<void>> {
  return Teardown.guard(async (teardown) => {
    const settings = readSettings(environment, DEMO_DEFAULTS);
    teardown.add(await lockDataFolder(settings.DATA_DIR));
    await assertCanListen(settings);
    const secretKey = settings.SECRET_KEY ?? (await demoSecret(settings.DATA_DIR));
    const publicUrl = publicUrlOf(settings);

    let server: Server | undefined = undefined;
    const sandbox = await startSandbox({
      port: settings.PORT + 1,
      smtpPort: settings.PORT + 2,
      ...demoCredentials(settings, secretKey),
      portalUrl: publicUrl,
      staff: SAMPLE_STAFF,
      facilities: sampleFacilities(secretKey),
      partnerPassword: DEMO_PASSWORD,
      async lines() {
        const lines = (await server?.context.database.acrossAccounts(listLines)) ?? [];
        return lines.map(({ name, number }) => ({ name, number: toE164(number) }));
      },
    }).catch(explainListenFailure);
    teardown.add(() => sandbox.stop());

    const { ignored, ...providers } = demoProviders(settings, secretKey, sandbox);
    for (const name of ignored)
      console.warn(`${name} is not on loopback, so the demo uses the sandbox in its place.`);
    const users = SAMPLE_USERS.map(({ userName, description }) => ({ userName, description }));
    const demo = {
      password: DEMO_PASSWORD,
      users,
      phoneUrl: sandbox.phoneUrl,
      olderSiteUrl: sandbox.olderSiteUrl,
      singleSignOn: { signInName: SAMPLE_SIGN_IN_NAME, partnerUrl: sandbox.partner.url },
    };
    server = await startServer({
      config: {
        settings: {
          ...settings,
          LEGACY_URL: settings.LEGACY_URL ?? sandbox.url,
          EMBED_ORIGINS: [...settings.EMBED_ORIGINS, sandbox.url],
          PARTNER_URL: sandbox.partner.url,
          PARTNER_SECRET: sandbox.partner.secret,
          ICON_REDIRECT_URLS: [...settings.ICON_REDIRECT_URLS, sandbox.iconSiteUrl],
        },
        publicUrl,
        secretKey,
        artifactsDir,
        demoArtifactsDir: join(artifactsDir, '..', 'demo-artifacts'),
        ...providers,
      },
      portalConfig: { demo },
      keepsUp: true,
      async prepare(context) {
        await addSampleData(context);
        await connectToSandbox(context, sandbox);
        await issuePartnerKeys(context);
      },
    });
    teardown.add(server.stop);

    console.log(welcome(publicUrl, demo));
    return () => teardown.run();
  });
}
