import { createPublicKey } from 'node:crypto';
import { badRequest } from '../../../core/http/refusal';

const BLOCK = /-----BEGIN (CERTIFICATE|PUBLIC KEY)-----([^-]*)-----END \1-----/g;

function keyOf(label: string, base64: string) {
  const lines = base64.replace(/\s/g, '').match(/.{1,64}/g) ?? [];
  try {
    return createPublicKey([`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----`].join('\n'));
  } catch {
    throw badRequest('This is not a certificate. Paste the whole of its PEM or Base64 text.', 'Certificates');
  }
}

/** The keys in pasted text: PEM certificates or public keys, or a bare certificate as metadata holds it. */
export function signingKeysOf(text: string): string[] {
  if (text.includes('PRIVATE KEY'))
    throw badRequest('This is a private key, which must stay secret. Paste the certificate.', 'Certificates');
  const keys = [...text.matchAll(BLOCK)].map(([, label = '', base64 = '']) => keyOf(label, base64));
  return (keys.length > 0 ? keys : [keyOf('CERTIFICATE', text)]).map((key) => {
    if (key.asymmetricKeyType !== 'rsa' || (key.asymmetricKeyDetails?.modulusLength ?? 0) < 2048)
      throw badRequest('The certificate must have an RSA key of at least 2048 bits.', 'Certificates');
    return key.export({ type: 'spki', format: 'pem' }).toString();
  });
}
