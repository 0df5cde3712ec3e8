import { generateKeyPair, randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { inflateRawSync } from 'node:zlib';
import { DOMParser } from '@xmldom/xmldom';
import escape from 'escape-html';

export const IDENTITY_PROVIDER_ISSUER = 'urn:hearthline:sandbox:identity-provider';

const SAML = 'urn:oasis:names:tc:SAML:2.0';
const CANONICAL = 'http://www.w3.org/2001/10/xml-exc-c14n#';
const ASSERTION = "/*/*[local-name()='Assertion']";
const LIFETIME = 5 * 60_000;

export interface SamlRequest {
  requestId: string;
  audience: string;
  recipient: string;
}

export interface SamlAnswer extends SamlRequest {
  email: string;
  issuer?: string;
}

function responseXml(
  { requestId, audience, recipient, email, issuer = IDENTITY_PROVIDER_ISSUER }: SamlAnswer,
  now: Date,
): string {
  const from = now.toISOString();
  const until = new Date(now.getTime() + LIFETIME).toISOString();
  const heading = () => `ID="_${randomUUID()}" Version="2.0" IssueInstant="${from}"`;
  const inResponseTo = requestId && `InResponseTo="${escape(requestId)}"`;
  return `<p:Response xmlns:p="${SAML}:protocol" xmlns="${SAML}:assertion" ${heading()} Destination="${escape(recipient)}" ${inResponseTo}>
  <Issuer>${escape(issuer)}</Issuer>
  <p:Status><p:StatusCode Value="${SAML}:status:Success"/></p:Status>
  <Assertion ${heading()}>
    <Issuer>${escape(issuer)}</Issuer>
    <Subject>
      <NameID Format="urn:oasis:names:tc:SAML:1.1:nameid-format:emailAddress">${escape(email)}</NameID>
      <SubjectConfirmation Method="${SAML}:cm:bearer">
        <SubjectConfirmationData NotOnOrAfter="${until}" Recipient="${escape(recipient)}" ${inResponseTo}/>
      </SubjectConfirmation>
    </Subject>
    <Conditions NotBefore="${from}" NotOnOrAfter="${until}">
      <AudienceRestriction><Audience>${escape(audience)}</Audience></AudienceRestriction>
    </Conditions>
    <AuthnStatement AuthnInstant="${from}">
      <AuthnContext><AuthnContextClassRef>${SAML}:ac:classes:unspecified</AuthnContextClassRef></AuthnContext>
    </AuthnStatement>
    <AttributeStatement>
      <Attribute Name="mail"><AttributeValue>${escape(email)}</AttributeValue></Attribute>
    </AttributeStatement>
  </Assertion>
</p:Response>`;
}

/** Signs SAML assertions with a key that it makes when first needed and never stores. */
export class IdentityProvider {
  private keys?: Promise<{ publicKey: string; privateKey: string }>;

  constructor(private readonly now: () => Date) {}

  private keyPair() {
    return (this.keys ??= promisify(generateKeyPair)('rsa', {
      modulusLength: 2048,
      publicKeyEncoding: { type: 'spki', format: 'pem' },
      privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    }));
  }

  async publicKey(): Promise<string> {
    return (await this.keyPair()).publicKey;
  }

  /** Reads the SAMLRequest of an address. */
  readRequest(encoded: string): SamlRequest | undefined {
    try {
      const xml = inflateRawSync(Buffer.from(encoded, 'base64'), { maxOutputLength: 20_000 }).toString();
      const request = new DOMParser().parseFromString(xml, 'text/xml').documentElement;
      return {
        requestId: request?.getAttribute('ID') ?? '',
        recipient: request?.getAttribute('AssertionConsumerServiceURL') ?? '',
        audience: request?.getElementsByTagNameNS(`${SAML}:assertion`, 'Issuer')[0]?.textContent ?? '',
      };
    } catch {
      return undefined;
    }
  }

  /** The value of SAMLResponse. */
  async respond(answer: SamlAnswer): Promise<string> {
    const { SignedXml } = await import('xml-crypto');
    const signer = new SignedXml({
      privateKey: (await this.keyPair()).privateKey,
      signatureAlgorithm: 'http://www.w3.org/2001/04/xmldsig-more#rsa-sha256',
      canonicalizationAlgorithm: CANONICAL,
    });
    signer.addReference({
      xpath: ASSERTION,
      digestAlgorithm: 'http://www.w3.org/2001/04/xmlenc#sha256',
      transforms: ['http://www.w3.org/2000/09/xmldsig#enveloped-signature', CANONICAL],
    });
    signer.computeSignature(responseXml(answer, this.now()), {
      location: { reference: `${ASSERTION}/*[local-name()='Issuer']`, action: 'after' },
    });
    return Buffer.from(signer.getSignedXml()).toString('base64');
  }
}
