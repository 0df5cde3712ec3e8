import * as v from 'valibot';
import { defineCall } from '../call';
import { requiredText } from '../fields';

export const issueExchangeToken = defineCall({
  method: 'POST',
  path: '/api/v2/user/exchangeToken',
  summary: 'A token that hands this session to another page. It works once, within 60 seconds.',
  body: v.optional(
    v.object({
      /** The configured site that alone may redeem it. Without one, any configured site or the portal may. */
      Origin: v.nullish(requiredText('Origin must not be empty', 300, 'Origin is too long')),
    }),
    {},
  ),
  response: v.object({ Token: v.string() }),
});

export const redeemExchangeToken = defineCall({
  method: 'POST',
  path: '/api/auth/exchange',
  summary: 'Trade an exchange token for an access token of the same session.',
  body: v.object({ Token: requiredText('Token is required', 200, 'Token is too long') }),
  response: v.object({ Access_Token: v.string() }),
});
