import Fastify from 'fastify';
import { Carrier } from './carrier/carrier';
import { restRoutes } from './carrier/rest-routes';
import type { Call, IncomingText, Text } from './carrier/traffic';
import { IdentityProvider } from './identity-provider/identity-provider';
import { IDENTITY_PROVIDER_PATH, identityProviderRoutes } from './identity-provider/identity-provider-routes';
import { isLoopbackUrl, LOOPBACK } from './loopback';
import { MailServer, type Mail } from './mail/mail-server';
import { aspxRoutes } from './older-site/aspx-routes';
import { OLDER_SITE_PATH, olderSiteRoutes } from './older-site/older-site-routes';
import { ICON_SITE_PATH, iconSiteRoutes } from './partner/icon-site-routes';
import { Partner } from './partner/partner';
import { PARTNER_PATH, partnerRoutes } from './partner/partner-routes';
import { type Facility, syncRoutes } from './partner/sync-routes';
import type { Line } from './phone/number-view';
import { phoneRoutes } from './phone/phone-routes';
import { createStamper } from './stamp';
import type { StaffMember } from './stand-in-page';

export interface SandboxOptions {
  /** For Twilio's API and the phone page. 0 takes any free port. */
  port: number;
  /** 0 takes any free port. */
  smtpPort: number;
  accountSid: string;
  authToken: string;
  /** A function serves a portal that learns its own address after the sandbox has started. */
  portalUrl: string | (() => string);
  /** The portal's numbers that the phone page can text, in E.164. */
  lines?: () => Promise<Line[]>;
  /** Those whom the identity provider and the partner offer to sign in. */
  staff?: StaffMember[];
  /** The communities that the partner can sync. */
  facilities?: Facility[];
  /** Everyone's password at the partner. */
  partnerPassword?: string;
  /** The portal's clock, where a test moves it. */
  now?: () => Date;
}

export interface Sandbox {
  /** The value for TWILIO_API_URL. */
  url: string;
  phoneUrl: string;
  olderSiteUrl: string;
  identityProviderUrl: string;
  identityProvider: IdentityProvider;
  partner: Partner;
  /** A value for ICON_REDIRECT_URLS. */
  iconSiteUrl: string;
  /** The value for SMTP_URL. */
  smtpUrl: string;
  /** What the portal sent, oldest first. These arrays and their entries stay current. */
  texts: readonly Readonly<Text>[];
  calls: readonly Readonly<Call>[];
  mails: readonly Readonly<Mail>[];
  /** Texts the portal by a signed webhook, and resolves to the HTTP status of its answer. */
  sendText(text: IncomingText): Promise<{ status: number }>;
  /** Fails every text and call to the number: a 2xxxx code at once, any other by callback. Null mends it. */
  failNumber(number: string, twilioErrorCode: number | null): void;
  /** Answers the next mails to the address with these codes in turn, then accepts again. */
  failAddress(address: string, smtpCodes: number[]): void;
  /** Resolves when no status callback is pending. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { accountSid, authToken, portalUrl: given, lines = async () => [], now = () => new Date() } = options;
  const portalUrl = () => (typeof given === 'string' ? given : given()).replace(/\/$/, '');
  const stamp = createStamper(now);
  const ownUrl = (): string => app.listeningOrigin;
  const carrier = new Carrier({ accountSid, authToken, portalUrl, ownUrl, stamp });
  const mailServer = new MailServer(stamp);

  const app = Fastify({ forceCloseConnections: true });
  // Nothing here asks for a sign-in, so a web page must not reach it through a name that points at loopback.
  app.addHook('onRequest', async (request, reply) => {
    if (isLoopbackUrl(`http://${request.host}`)) return;
    return reply.code(403).send('The sandbox answers only as localhost or 127.0.0.1.');
  });
  app.register(restRoutes, { carrier, accountSid, authToken });
  app.register(phoneRoutes, { carrier, mailServer, portalUrl, lines });
  app.register(olderSiteRoutes, { portalUrl });
  app.register(aspxRoutes, { portalUrl });

  const { staff = [], partnerPassword: password = 'a password at the partner' } = options;
  const identityProvider = new IdentityProvider(now);
  const partner = new Partner({ url: () => app.listeningOrigin + PARTNER_PATH, portalUrl, now });
  app.register(identityProviderRoutes, { identityProvider, portalUrl, staff });
  app.register(partnerRoutes, { partner, portalUrl, staff, password });
  app.register(syncRoutes, { portalUrl, facilities: options.facilities ?? [] });
  app.register(iconSiteRoutes, { portalUrl });

  async function stop() {
    await Promise.all([app.close(), mailServer.stop()]);
    await carrier.stop();
  }

  try {
    const url = await app.listen({ port: options.port, host: LOOPBACK });
    const smtpUrl = await mailServer.listen(options.smtpPort);
    return {
      url,
      phoneUrl: `${url}/phone`,
      olderSiteUrl: url + OLDER_SITE_PATH,
      identityProviderUrl: url + IDENTITY_PROVIDER_PATH,
      identityProvider,
      partner,
      iconSiteUrl: url + ICON_SITE_PATH,
      smtpUrl,
      texts: carrier.texts.entries,
      calls: carrier.calls.entries,
      mails: mailServer.mails.entries,
      sendText: (text) => carrier.sendText(text),
      failNumber: (number, code) => carrier.failNumber(number, code),
      failAddress: (address, codes) => mailServer.failAddress(address, codes),
      idle: () => carrier.idle(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
