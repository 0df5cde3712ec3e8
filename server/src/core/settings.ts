import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { flag, isEmailAddress, wholeNumber } from '@hearthline/shared-api';
import * as v from 'valibot';
import { SECOND } from './clock';
import { DEFAULT_DEADLINE_MS } from './database/pool';
import { StartupError } from './startup-error';

export type Environment = Record<string, string | undefined>;

function address(name: string, ...protocols: string[]) {
  return v.pipe(
    v.string(),
    v.check(
      (text) => URL.canParse(text) && protocols.includes(new URL(text).protocol.slice(0, -1)),
      `${name} must be an address that starts with ${protocols.map((protocol) => `${protocol}://`).join(' or ')}`,
    ),
    v.transform((text) => text.replace(/\/+$/, '')),
  );
}

const webAddress = (name: string) => address(name, 'http', 'https');

const emailAddress = (name: string) =>
  v.pipe(v.string(), v.check(isEmailAddress, `${name} must be one e-mail address`));

/** Separated by commas or spaces. */
const List = v.pipe(
  v.optional(v.string(), ''),
  v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
);

function rate(name: string) {
  const message = `${name} must be a number above 0`;
  return v.pipe(v.string(), v.transform(Number), v.number(message), v.finite(message), v.gtValue(0, message));
}

function isNetwork(text: string): boolean {
  const [, host = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(host) > 0 && Number(bits) >= 1 && Number(bits) <= (isIP(host) === 4 ? 32 : 128);
}

const Settings = v.object({
  PORT: v.optional(wholeNumber('PORT', 0, 65_535), 3000),
  HOST: v.optional(v.string(), '127.0.0.1'),
  PUBLIC_URL: v.optional(webAddress('PUBLIC_URL')),
  DATA_DIR: v.pipe(
    v.optional(v.string(), '.data'),
    v.transform((path) => resolve(path)),
  ),
  DATABASE_URL: v.optional(address('DATABASE_URL', 'postgres', 'postgresql')),
  DATABASE_TIMEOUT_SECONDS: v.optional(
    wholeNumber('DATABASE_TIMEOUT_SECONDS', 1, 3600),
    DEFAULT_DEADLINE_MS / SECOND,
  ),
  BACKUP_RECIPIENT: v.optional(
    v.pipe(
      v.string(),
      v.trim(),
      v.regex(/^age1[a-z\d]{58,}$/, 'BACKUP_RECIPIENT must be one age public key, which starts with age1'),
    ),
  ),
  SECRET_KEY: v.optional(v.pipe(v.string(), v.minLength(32, 'SECRET_KEY must have at least 32 characters'))),
  TWILIO_ACCOUNT_SID: v.optional(
    v.pipe(v.string(), v.startsWith('AC', 'TWILIO_ACCOUNT_SID must start with AC')),
  ),
  TWILIO_AUTH_TOKEN: v.optional(v.string()),
  TWILIO_API_URL: v.optional(webAddress('TWILIO_API_URL')),
  SMTP_URL: v.optional(address('SMTP_URL', 'smtp', 'smtps')),
  SMTP_CONNECTIONS: v.optional(wholeNumber('SMTP_CONNECTIONS', 1, 100), 10),
  MAILS_PER_SECOND: v.optional(rate('MAILS_PER_SECOND')),
  BOUNCE_IMAP_URL: v.optional(address('BOUNCE_IMAP_URL', 'imap', 'imaps')),
  BOUNCE_ADDRESS: v.optional(emailAddress('BOUNCE_ADDRESS')),
  MAIL_FROM: v.optional(emailAddress('MAIL_FROM')),
  LLM_URL: v.optional(webAddress('LLM_URL')),
  LLM_MODEL: v.optional(v.string()),
  LLM_API_KEY: v.optional(v.string()),
  SMS_PER_SECOND: v.optional(rate('SMS_PER_SECOND'), '1'),
  SMS_PER_SECOND_TOTAL: v.optional(rate('SMS_PER_SECOND_TOTAL')),
  CALLS_PER_SECOND: v.optional(rate('CALLS_PER_SECOND'), '1'),
  SEND_NOW_DELAY_SECONDS: v.optional(wholeNumber('SEND_NOW_DELAY_SECONDS', 0, 3600), 60),
  /** Set by `npm run dev`: each rebuilt artifact goes live without a restart. */
  WATCH_ARTIFACTS: v.optional(v.literal('1', 'WATCH_ARTIFACTS must be 1 or unset')),
  LEGACY_URL: v.optional(webAddress('LEGACY_URL')),
  HELP_URL: v.optional(webAddress('HELP_URL')),
  EMBED_ORIGINS: v.pipe(
    List,
    v.array(
      v.pipe(
        webAddress('Each of EMBED_ORIGINS'),
        v.excludes('*', 'EMBED_ORIGINS takes no wildcard: name each site'),
      ),
    ),
  ),
  SUPPORT_PHONE: v.optional(
    v.pipe(v.string(), v.regex(/^[+(\d][\d\s().-]{2}/, 'SUPPORT_PHONE must be a phone number')),
  ),
  SUPPORT_EMAIL: v.optional(emailAddress('SUPPORT_EMAIL')),
  PRIVACY_URL: v.optional(webAddress('PRIVACY_URL')),
  APP_STORE_URL: v.optional(webAddress('APP_STORE_URL')),
  PLAY_STORE_URL: v.optional(webAddress('PLAY_STORE_URL')),
  REFERRAL_URL: v.optional(webAddress('REFERRAL_URL')),
  PARTNER_URL: v.optional(webAddress('PARTNER_URL')),
  PARTNER_SECRET: v.optional(v.string()),
  ICON_REDIRECT_URLS: v.pipe(List, v.array(webAddress('Each of ICON_REDIRECT_URLS'))),
  METRICS_TOKEN: v.optional(
    v.pipe(v.string(), v.minLength(16, 'METRICS_TOKEN must have at least 16 characters')),
  ),
  REQUESTS_PER_MINUTE: v.optional(wholeNumber('REQUESTS_PER_MINUTE', 1, 1_000_000), 6000),
  TRUSTED_PROXIES: v.pipe(
    List,
    v.check(
      (list) => list.every(isNetwork),
      'TRUSTED_PROXIES must be addresses or ranges, such as 10.0.0.0/8',
    ),
  ),
  PINS_FILE: v.optional(v.string()),
  EXTRA_ARTIFACTS_DIR: v.optional(v.string()),
  ALLOW_DEV_REMOTES: v.optional(flag('ALLOW_DEV_REMOTES'), false),
  LOG_LEVEL: v.optional(
    v.picklist(
      ['silent', 'error', 'warn', 'info', 'debug'],
      'LOG_LEVEL must be silent, error, warn, info or debug',
    ),
    'info',
  ),
});
export type Settings = v.InferOutput<typeof Settings>;

/** Reads the settings, taking an empty one as unset, and names every one that is wrong. */
export function readSettings(
  environment: Environment,
  defaults: Environment = {},
  required: Partial<Record<keyof Settings, string>> = {},
): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = v.safeParse(Settings, { ...defaults, ...given }, { abortPipeEarly: true });
  const problems = (result.issues ?? []).map(({ message }) => message);
  if (given.LLM_URL && !given.LLM_MODEL) problems.push('LLM_MODEL must name the model, since LLM_URL is set');
  for (const [name, advice] of Object.entries(required))
    if (!given[name]) problems.push(`${name} must be set. ${advice}`);
  if (result.success && problems.length === 0) return result.output;
  throw new StartupError(
    ['These settings are wrong:', ...problems.map((message) => `- ${message}`)].join('\n'),
  );
}
