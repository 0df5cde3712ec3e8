import * as v from 'valibot';
import { MINUTE } from '../../../core/clock';
import type { Config } from '../../../core/config';
import type { Context } from '../../../core/context';
import { forbidden } from '../../../core/http/refusal';
import { signingKeysOf } from './signing-keys';
import type { SamlProvider } from '../tables';

const CLOCK_SKEW = MINUTE;
const BEARER = 'urn:oasis:names:tc:SAML:2.0:cm:bearer';
/** Checking a signature takes time for each element, and a real response has a few hundred at most. */
const MOST_TAGS = 2000;
const MOST_CHARACTERS = 150_000;

/** Loaded when first needed, so that a start does not wait for it. */
const library = () => import('@node-saml/node-saml');

/** Each account is a service provider of its own, so that an assertion for one is worth nothing to another. */
export function serviceProviderOf({ publicUrl }: Config, accountId: number) {
  const callbackUrl = `${publicUrl}/hooks/saml/${accountId}`;
  return { callbackUrl, issuer: `${callbackUrl}/metadata`, wantAssertionsSigned: true };
}

export async function metadataOf(config: Config, accountId: number): Promise<string> {
  return (await library()).generateServiceProviderMetadata(serviceProviderOf(config, accountId));
}

async function clientOf(config: Config, provider: SamlProvider, requestId = '') {
  const { SAML } = await library();
  return new SAML({
    ...serviceProviderOf(config, provider.account_id),
    entryPoint: provider.sign_in_url,
    idpCert: signingKeysOf(provider.certificates),
    generateUniqueId: () => requestId,
    wantAuthnResponseSigned: false,
    disableRequestedAuthnContext: true,
    ...(provider.email_attribute && { identifierFormat: null }),
    // The library reads the machine's clock. `readAssertion` checks the times against ours.
    acceptedClockSkewMs: -1,
  });
}

export async function signInUrlOf(config: Config, provider: SamlProvider, requestId: string) {
  return (await clientOf(config, provider, requestId)).getAuthorizeUrlAsync('', {});
}

const attributes = v.optional(v.record(v.string(), v.string()), {});
const elements = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(v.array(v.object({ $: attributes, ...entries })), []);

const SignedAssertion = v.object({
  Assertion: v.object({
    Conditions: elements({}),
    Subject: elements({ SubjectConfirmation: elements({ SubjectConfirmationData: elements({}) }) }),
  }),
});

function isCurrent({ NotBefore, NotOnOrAfter }: Record<string, string>, now: Date): boolean {
  return (
    (!NotBefore || Date.parse(NotBefore) <= now.getTime() + CLOCK_SKEW) &&
    (!NotOnOrAfter || Date.parse(NotOnOrAfter) > now.getTime() - CLOCK_SKEW)
  );
}

async function signedProfileOf(config: Config, provider: SamlProvider, SAMLResponse: string) {
  const xml = Buffer.from(SAMLResponse, 'base64').toString();
  if (xml.length > MOST_CHARACTERS || /<!DOCTYPE/i.test(xml) || xml.split('<').length > MOST_TAGS)
    throw forbidden("The identity provider's answer is too large or has a DOCTYPE.");
  const client = await clientOf(config, provider);
  const { profile } = await client.validatePostResponseAsync({ SAMLResponse }).catch((error: Error) => {
    if (/^SAML provider returned/.test(error.message))
      throw forbidden('The identity provider did not let you in.');
    if (/^SAML assertion.* audience/i.test(error.message))
      throw forbidden("The identity provider's answer is meant for another site.");
    throw forbidden("The identity provider's answer has no assertion with a valid signature.");
  });
  if (!profile) throw forbidden('The identity provider did not let you in.');
  return profile;
}

/** Whom a response vouches for, and which request it answers. Only what the signature covers is read. */
export async function readAssertion({ config, clock }: Context, provider: SamlProvider, response: string) {
  const profile = await signedProfileOf(config, provider, response);
  if (profile.issuer !== provider.issuer) throw forbidden('The answer is from another identity provider.');

  const parsed = v.safeParse(SignedAssertion, profile.getAssertion?.());
  if (!parsed.success) throw forbidden("The identity provider's answer is incomplete.");
  const { Conditions, Subject } = parsed.output.Assertion;
  const { callbackUrl } = serviceProviderOf(config, provider.account_id);
  const confirmation = Subject[0]?.SubjectConfirmation.filter(({ $ }) => $.Method === BEARER)
    .flatMap(({ SubjectConfirmationData }) => SubjectConfirmationData)
    .find(({ $ }) => $.Recipient === callbackUrl);
  if (!confirmation) throw forbidden("The identity provider's answer is meant for another site.");

  const now = clock.now();
  if (!confirmation.$.NotOnOrAfter || ![confirmation, ...Conditions].every(({ $ }) => isCurrent($, now)))
    throw forbidden("The identity provider's answer has expired, or its clock is wrong.");
  const requestId = confirmation.$.InResponseTo;
  if (!requestId) throw forbidden("Signing in must start from Hearthline's sign-in page or link.");

  const email = provider.email_attribute ? profile[provider.email_attribute] : profile.nameID;
  if (typeof email !== 'string') throw forbidden('The identity provider did not send your e-mail address.');
  return { requestId, email: email.trim() };
}
