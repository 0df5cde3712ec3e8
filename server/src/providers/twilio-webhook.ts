import type { FastifyRequest } from 'fastify';
import twilio from 'twilio';
import type { Config } from '../core/config';
import { forbidden } from '../core/http/refusal';

/**
 * Options for a route that Twilio calls. The signature covers the address that Twilio used, which behind a
 * proxy is not the one in the request, so it is checked against PUBLIC_URL.
 */
export function signedByTwilio(config: Config) {
  return {
    config: { access: 'public' as const },
    async preHandler(request: FastifyRequest) {
      // Anyone could sign with an empty token.
      if (!config.twilio.authToken) throw forbidden('No carrier is set up.');
      const signature = request.headers['x-twilio-signature'];
      if (typeof signature !== 'string') throw forbidden('The X-Twilio-Signature header is missing.');
      const fields = typeof request.body === 'object' && request.body !== null ? request.body : {};
      if (
        !twilio.validateRequest(config.twilio.authToken, signature, config.publicUrl + request.url, fields)
      ) {
        throw forbidden('The signature does not match this request. Check TWILIO_AUTH_TOKEN and PUBLIC_URL.');
      }
    },
  };
}
