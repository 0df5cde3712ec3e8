import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { type Sandbox, startSandbox } from '@hearthline/sandbox';
import type { Feature, Role } from '@hearthline/shared-api';
import { bouncesOf, type Config } from '../core/config';
import type { Context } from '../core/context';
import type { Loop } from '../core/loop';
import { wakeLoops } from '../core/loop';
import { type Environment, readSettings } from '../core/settings';
import { createAccount, createUser, hashPassword } from '../modules/identity';
import { type Server, startServer } from '../start-server';
import { identityPorts, wire } from '../wire';
import { JumpingClock } from './jumping-clock';
import { createTestClient, type TestClient } from './test-client';
import { createTestDatabase } from './test-database';

export const TEST_PASSWORD = 'a password for tests';
export const TEST_TWILIO = { accountSid: `AC${'0'.repeat(32)}`, authToken: 'test-auth-token' };

export interface TestPortalOptions {
  environment?: Environment;
  artifactsDir?: string;
  /** On PostgreSQL a second server. The embedded engine serves one, which then runs its background work twice. */
  hasSecondWorker?: boolean;
  /** `web` does no background work, so that only requests change the database. */
  role?: 'web';
  /** True unless given. The mailbox is the sandbox's, or with another mail server the one in the settings. */
  readsBounces?: boolean;
  /** A hash of `TEST_PASSWORD` that is quicker to check, for users who sign in thousands of times. */
  passwordHash?: string;
}

export interface TestUser extends TestClient {
  userName: string;
}

export interface TestAccount {
  id: number;
  /** Its own number, as ten digits. */
  line: string;
  admin: TestUser;
}

/** The real server on a real database, with the sandbox as its providers. */
export class TestPortal {
  readonly clock = new JumpingClock();
  readonly visitor = createTestClient(() => this.url);
  url = '';
  sandbox!: Sandbox;
  private server!: Server;
  private second?: Server;
  private extraLoops: Partial<Loop>[] = [];
  private database!: Awaited<ReturnType<typeof createTestDatabase>>;
  private passwordHash!: string;
  private port = 0;
  private accounts = 0;

  constructor(private options: TestPortalOptions = {}) {}

  get context(): Context {
    return this.server.context;
  }

  /** For a request that must seem to come from another address. */
  get app(): Server['app'] {
    return this.server.app;
  }

  async start(): Promise<void> {
    this.database = await createTestDatabase(undefined, { mayBeMigrated: true });
    this.passwordHash = this.options.passwordHash ?? (await hashPassword(TEST_PASSWORD));
    this.sandbox = await startSandbox({
      port: 0,
      smtpPort: 0,
      ...TEST_TWILIO,
      portalUrl: () => this.url,
      now: () => this.clock.now(),
    });
    await this.startServer();
  }

  /** Stops the server and starts it on the same database and port, with any options changed. */
  async restart(options: TestPortalOptions = {}, whileStopped?: () => unknown): Promise<void> {
    await this.stopServers();
    await whileStopped?.();
    this.options = { ...this.options, ...options };
    await this.startServer();
  }

  async stop(): Promise<void> {
    await this.sandbox.stop();
    await this.stopServers();
    await this.database.drop();
  }

  /** With a second worker: has both look for work now, which spares a test the pause after each jump of the clock. */
  wakeWorkers(): void {
    for (const loop of this.extraLoops) loop.wake?.();
  }

  /** Moves the clock, and has the quick loops look for work now. */
  jumpAndWake(milliseconds: number): void {
    this.clock.jump(milliseconds);
    wakeLoops(this.context.log, 1000);
  }

  /** A new, empty account in New York time with its Admin signed in, so that tests share nothing. */
  async addAccount(
    options: { features?: Feature[]; timeZone?: string; name?: string; hasQuietHours?: boolean } = {},
  ): Promise<TestAccount> {
    const line = `${802 + Math.floor(this.accounts / 100)}55501${String(this.accounts++ % 100).padStart(2, '0')}`;
    const account = {
      name: 'Test House',
      timeZone: 'America/New_York',
      senderEmail: 'office@example.org',
      // Tests run at any hour.
      hasQuietHours: false,
      ...options,
    };
    const id = await this.context.database.acrossAccounts((tx) =>
      createAccount(tx, identityPorts, { ...account, phoneNumber: line }),
    );
    return { id, line, admin: await this.addUser(id, { roles: ['Admin'] }) };
  }

  /** A new user of an account, signed in. */
  async addUser(
    accountId: number,
    { isSuper, ...rights }: { roles?: Role[]; permissions?: string[]; isSuper?: boolean } = {},
  ): Promise<TestUser> {
    const email = `${randomUUID()}@example.org`;
    const user = { email, firstName: 'Test', lastName: 'User', passwordHash: this.passwordHash, isSuper };
    await this.context.database.acrossAccounts((tx) =>
      createUser(tx, { ...user, memberships: [{ accountId, ...rights }] }),
    );
    return this.signIn(email);
  }

  async signIn(userName: string, password = TEST_PASSWORD): Promise<TestUser> {
    const { status, body } = await this.visitor.post('/api/auth/token', {
      userName,
      password,
      grant_type: 'password',
    });
    if (status !== 200) throw new Error(`${userName} could not sign in: ${body.Message}`);
    return { ...createTestClient(() => this.url, body.Access_Token), userName };
  }

  /** An account's audit log, oldest first. */
  audit(accountId: number) {
    return this.context.database.asAccount(accountId, (tx) =>
      tx.selectFrom('audit_entry').selectAll().orderBy('id').execute(),
    );
  }

  private async startServer(): Promise<void> {
    const settings = readSettings({
      PORT: String(this.port),
      LOG_LEVEL: 'error',
      SEND_NOW_DELAY_SECONDS: '0',
      SMS_PER_SECOND: '1000',
      CALLS_PER_SECOND: '1000',
      PARTNER_URL: this.sandbox.partner.url,
      PARTNER_SECRET: this.sandbox.partner.secret,
      ICON_REDIRECT_URLS: this.sandbox.iconSiteUrl,
      ...this.database.environment,
      ...this.options.environment,
    });
    const bounces = settings.SMTP_URL ? bouncesOf(settings) : this.sandbox.bounces;
    const config: Config = {
      settings,
      publicUrl: settings.PUBLIC_URL ?? this.url,
      secretKey: 'a secret key that only the tests use',
      twilio: {
        ...TEST_TWILIO,
        apiUrl: settings.TWILIO_API_URL ?? this.sandbox.url,
        isSandbox: !settings.TWILIO_API_URL,
      },
      smtp: {
        url: settings.SMTP_URL ?? this.sandbox.smtpUrl,
        isSandbox: !settings.SMTP_URL,
        bounces: this.options.readsBounces === false ? undefined : bounces,
      },
      artifactsDir: this.options.artifactsDir,
    };
    this.server = await startServer({ config, clock: this.clock, role: this.options.role });
    this.port = (this.server.app.server.address() as AddressInfo).port;
    this.url = `http://127.0.0.1:${this.port}`;
    config.publicUrl ||= this.url;
    if (this.options.hasSecondWorker) await this.startSecondWorker(config);
  }

  private async startSecondWorker(config: Config): Promise<void> {
    const settings = { ...config.settings, PORT: 0 };
    if (settings.DATABASE_URL)
      this.second = await startServer({ config: { ...config, settings }, clock: this.clock });
    // A server keeps its own loops to itself, so each gets a set that the test can wake.
    for (const { context } of this.second ? [this.server, this.second] : [this.server]) {
      const { modules } = wire(context);
      if (!this.second) await context.queue.work(modules.flatMap(({ jobs }) => jobs ?? []));
      this.extraLoops.push(...modules.flatMap(({ workers }) => workers ?? []));
    }
    for (const loop of this.extraLoops) loop.start?.();
  }

  private async stopServers(): Promise<void> {
    await Promise.all(this.extraLoops.splice(0).map((loop) => loop.stop?.()));
    await Promise.all([this.server.stop(), this.second?.stop()]);
    this.second = undefined;
  }
}

declare const beforeAll: (hook: () => Promise<void>) => void;
declare const afterAll: typeof beforeAll;

/** One portal for the tests of a file. */
export function portalForTests(options?: TestPortalOptions): TestPortal {
  const portal = new TestPortal(options);
  beforeAll(() => portal.start());
  afterAll(() => portal.stop());
  return portal;
}
