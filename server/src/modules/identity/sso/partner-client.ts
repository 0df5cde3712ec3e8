import { createRemoteJWKSet, errors, jwtVerify } from 'jose';
import * as v from 'valibot';
import { SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { conflict } from '../../../core/http/refusal';

const TIMEOUT = 10 * SECOND;

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(320));
const Claims = v.object({
  jti: name,
  sub: name,
  email: name,
  facility_id: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(2 ** 31 - 1)),
});
export type PartnerClaims = v.InferOutput<typeof Claims>;

export type Partner = ReturnType<typeof partnerClient>;

/** The care-management partner. Its address is the installation's setting, never an Admin's. */
export function partnerClient({ config, clock, log }: Context) {
  const { PARTNER_URL, PARTNER_SECRET = '' } = config.settings;
  const keys = PARTNER_URL
    ? createRemoteJWKSet(new URL(`${PARTNER_URL}/.well-known/jwks.json`), { timeoutDuration: TIMEOUT })
    : undefined;

  function unreachable(error: unknown): never {
    log.warn(error, 'The partner did not answer');
    throw conflict('The partner did not answer. Please try again in a few minutes.');
  }

  /** Resolves with nothing when the partner says no. */
  async function ask<Answer>(path: string, body: object, schema: v.GenericSchema<Answer>) {
    try {
      const response = await fetch(`${PARTNER_URL}${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${PARTNER_SECRET}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        redirect: 'error',
        signal: AbortSignal.timeout(TIMEOUT),
      });
      const text = await response.text();
      if (response.status === 403) return undefined;
      if (!response.ok) throw new Error(`It answered ${response.status}`);
      return v.parse(schema, JSON.parse(text));
    } catch (error) {
      return unreachable(error);
    }
  }

  return {
    loginUrl: PARTNER_URL && `${PARTNER_URL}/login`,

    /** The claims of a token that the partner made for this portal and that is still good, or nothing. */
    async verify(token: string): Promise<PartnerClaims | undefined> {
      if (!keys) return undefined;
      try {
        const { payload } = await jwtVerify(token, keys, {
          algorithms: ['RS256', 'ES256'],
          issuer: PARTNER_URL,
          audience: config.publicUrl,
          requiredClaims: ['exp'],
          maxTokenAge: '15 minutes',
          clockTolerance: '30 seconds',
          currentDate: clock.now(),
        });
        const claims = v.safeParse(Claims, payload);
        return claims.success ? claims.output : undefined;
      } catch (error) {
        const isAboutToken =
          error instanceof errors.JOSEError && !['ERR_JOSE_GENERIC', 'ERR_JWKS_TIMEOUT'].includes(error.code);
        return isAboutToken ? undefined : unreachable(error);
      }
    },

    findUserId: async (facilityId: number, email: string, password: string) =>
      (await ask('/api/credentials', { facilityId, email, password }, v.object({ userId: name })))?.userId,

    issueToken: async (facilityId: number, userId: string) =>
      (await ask('/api/tokens', { facilityId, userId }, v.object({ token: v.string() })))?.token,
  };
}
