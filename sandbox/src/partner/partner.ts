import { generateKeyPairSync, randomBytes, randomUUID } from 'node:crypto';
import { type JWTPayload, SignJWT } from 'jose';

const TOKEN_SECONDS = 600;
const LOGIN_MS = 60_000;

interface Options {
  url: () => string;
  portalUrl: () => string;
  now: () => Date;
}

/** The care-management partner. Its key and its secret are made at each start and never stored. */
export class Partner {
  /** The value for PARTNER_SECRET. */
  readonly secret = randomBytes(24).toString('hex');
  private readonly keyId = randomUUID();
  private readonly keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  private readonly logins = new Map<string, { userId: string; until: number }>();

  constructor(private readonly options: Options) {}

  /** The value for PARTNER_URL. */
  get url(): string {
    return this.options.url();
  }

  get keySet() {
    return { keys: [{ ...this.keys.publicKey.export({ format: 'jwk' }), kid: this.keyId, alg: 'ES256' }] };
  }

  userIdOf(email: string): string {
    return `staff:${email.toLowerCase()}`;
  }

  /** The token with which it sends one of its users to the portal. `claims` replace its own. */
  tokenFor(email: string, facilityId: number, claims: JWTPayload = {}): Promise<string> {
    const iat = Math.floor(this.options.now().getTime() / 1000);
    return new SignJWT({
      iss: this.url,
      aud: this.options.portalUrl(),
      sub: this.userIdOf(email),
      jti: randomUUID(),
      iat,
      exp: iat + TOKEN_SECONDS,
      email,
      facility_id: facilityId,
      ...claims,
    })
      .setProtectedHeader({ alg: 'ES256', kid: this.keyId })
      .sign(this.keys.privateKey);
  }

  /** The token with which the portal sends a user here. */
  issueLogin(userId: string): string {
    const token = randomBytes(24).toString('base64url');
    this.logins.set(token, { userId, until: this.options.now().getTime() + LOGIN_MS });
    return token;
  }

  redeemLogin(token: string): string | undefined {
    const login = this.logins.get(token);
    this.logins.delete(token);
    return login && login.until > this.options.now().getTime() ? login.userId : undefined;
  }
}
