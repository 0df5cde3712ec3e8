import { unescape } from 'node:querystring';
import { isEmailAddress } from '@hearthline/shared-api';
import type { PortalConfig } from '@hearthline/shared-api/identity';
import type { Settings } from './settings';
import { StartupError } from './startup-error';

/** With an empty token, there is no carrier. */
export interface TwilioConfig {
  accountSid: string;
  authToken: string;
  apiUrl?: string;
  isSandbox: boolean;
}

/** With an empty address, there is no mail server. */
export interface SmtpConfig {
  url: string;
  isSandbox: boolean;
  /** The mailbox that is read for bounces, and the address that leads to it. */
  bounces?: { imapUrl: string; address: string };
}

/** The settings, with what the command that starts the server has decided. */
export interface Config {
  settings: Settings;
  /** Where providers and browsers reach the portal, with no trailing slash. */
  publicUrl: string;
  secretKey: string;
  twilio: TwilioConfig;
  smtp: SmtpConfig;
  /** The host's and remotes' builds that ship with the product, one folder each. */
  artifactsDir?: string;
  /** The builds of the demo's own remote, one folder for each version. */
  demoArtifactsDir?: string;
}

export function publicUrlOf({ PUBLIC_URL, HOST, PORT }: Settings): string {
  return PUBLIC_URL ?? `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}`;
}

export function bouncesOf({ BOUNCE_IMAP_URL: imapUrl, BOUNCE_ADDRESS }: Settings): SmtpConfig['bounces'] {
  if (!imapUrl) {
    if (BOUNCE_ADDRESS)
      throw new StartupError('BOUNCE_ADDRESS needs BOUNCE_IMAP_URL, by which its mailbox is read.');
    return undefined;
  }
  const { username, password } = new URL(imapUrl);
  if (!username || !password)
    throw new StartupError('BOUNCE_IMAP_URL must hold a login, as in imaps://user:password@host.');
  const address = BOUNCE_ADDRESS ?? unescape(username);
  if (!isEmailAddress(address))
    throw new StartupError(
      'BOUNCE_ADDRESS must be set to the address of the mailbox in BOUNCE_IMAP_URL, since its user name is no e-mail address.',
    );
  return { imapUrl, address };
}

export function signInLinksOf(settings: Settings): PortalConfig['signInLinks'] {
  return {
    supportPhone: settings.SUPPORT_PHONE,
    supportEmail: settings.SUPPORT_EMAIL,
    privacyUrl: settings.PRIVACY_URL,
    appStoreUrl: settings.APP_STORE_URL,
    playStoreUrl: settings.PLAY_STORE_URL,
    referralUrl: settings.REFERRAL_URL,
  };
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(hostname);
}

/** The sites that may embed the portal's pages, and so be given a user's session. */
export function embedOriginsOf({ LEGACY_URL, EMBED_ORIGINS }: Settings): string[] {
  const addresses = LEGACY_URL ? [LEGACY_URL, ...EMBED_ORIGINS] : EMBED_ORIGINS;
  return [...new Set(addresses.map((address) => new URL(address).origin))];
}
