import * as v from 'valibot';
import { defineCall } from '../call';
import { id, optionalText } from '../fields';

/** Plain HTTP is only for a provider on the same machine, such as the sandbox. */
function isSecureAddress(text: string): boolean {
  try {
    const { protocol, hostname } = new URL(text);
    return protocol === 'https:' || (protocol === 'http:' && ['localhost', '127.0.0.1'].includes(hostname));
  } catch {
    return false;
  }
}

const address = (name: string) =>
  v.pipe(
    optionalText(name, 1000),
    v.check((text) => !text || isSecureAddress(text), `${name} must start with https://`),
  );

const SamlFields = v.object({
  IsEnabled: v.boolean('IsEnabled must be true or false'),
  SignInName: v.pipe(
    optionalText('Sign-in name', 60),
    v.toLowerCase(),
    v.regex(/^[a-z0-9-]*$/, 'Sign-in name may have only letters, digits and hyphens'),
  ),
  Issuer: optionalText('Issuer', 1000),
  SignInUrl: address('Sign-in address'),
  Certificates: optionalText('Signing certificate', 20_000),
  EmailAttribute: optionalText('E-mail attribute', 300),
  LogoutUrl: address('Logout address'),
});
export type SamlSettings = v.InferOutput<typeof SamlFields>;

const neededWhenOn = (field: keyof SamlSettings, name: string) =>
  v.forward<SamlSettings, v.CheckIssue<SamlSettings>, [keyof SamlSettings]>(
    v.check((saml) => !saml.IsEnabled || Boolean(saml[field]), `${name} is needed to switch SAML on`),
    [field],
  );

export const SamlSettings = v.pipe(
  SamlFields,
  neededWhenOn('SignInName', 'A sign-in name'),
  neededWhenOn('Issuer', 'An issuer'),
  neededWhenOn('SignInUrl', 'A sign-in address'),
  neededWhenOn('Certificates', 'A signing certificate'),
);

export const PartnerSettings = v.object({
  /** 0 when the account has no partner. */
  FacilityId: id('Facility ID'),
  LinksUsers: v.boolean('LinksUsers must be true or false'),
});
export type PartnerSettings = v.InferOutput<typeof PartnerSettings>;

export const IconRedirectSettings = v.pipe(
  v.object({ IsEnabled: v.boolean('IsEnabled must be true or false'), Url: optionalText('Site', 1000) }),
  v.forward(
    v.check(({ IsEnabled, Url }) => !IsEnabled || Url !== '', 'Choose the site to send staff to'),
    ['Url'],
  ),
);
export type IconRedirectSettings = v.InferOutput<typeof IconRedirectSettings>;

export const SingleSignOnSettings = v.object({
  Saml: SamlFields,
  /** What the identity provider must be told of the portal. */
  ServiceProvider: v.object({ EntityId: v.string(), ReplyUrl: v.string(), SignInLink: v.string() }),
  Partner: PartnerSettings,
  /** Whether the installation has a partner at all. */
  HasPartner: v.boolean(),
  LinkedUsers: v.number(),
  IconRedirect: IconRedirectSettings,
  IconRedirectTargets: v.array(v.string()),
});
export type SingleSignOnSettings = v.InferOutput<typeof SingleSignOnSettings>;

const path = '/api/v2/settings/singlesignon';

export const getSingleSignOnSettings = defineCall({
  method: 'GET',
  path,
  summary: "The account's identity provider, partner and icon-redirect target.",
  response: SingleSignOnSettings,
});

export const saveSamlSettings = defineCall({
  method: 'PUT',
  path: `${path}/saml`,
  summary: "Change the account's identity provider.",
  body: SamlSettings,
  response: SingleSignOnSettings,
});

export const savePartnerSettings = defineCall({
  method: 'PUT',
  path: `${path}/partner`,
  summary: "Change the account's facility at the partner. Another facility removes every user's link.",
  body: PartnerSettings,
  response: SingleSignOnSettings,
});

export const saveIconRedirectSettings = defineCall({
  method: 'PUT',
  path: `${path}/iconredirect`,
  summary: "Switch icon-redirect, and choose its target from the installation's list.",
  body: IconRedirectSettings,
  response: SingleSignOnSettings,
});
