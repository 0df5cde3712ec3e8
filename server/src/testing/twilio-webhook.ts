import twilio from 'twilio';
import { TEST_TWILIO, type TestPortal } from './test-portal';

/** Posts a webhook signed as Twilio would sign it for the portal's public address. `altered` changes it afterwards. */
export function postWebhook(
  portal: TestPortal,
  path: string,
  fields: Record<string, string>,
  altered: Record<string, string> = {},
) {
  const signature = twilio.getExpectedTwilioSignature(
    TEST_TWILIO.authToken,
    portal.context.config.publicUrl + path,
    fields,
  );
  return portal.visitor.post(path, new URLSearchParams({ ...fields, ...altered }), {
    'x-twilio-signature': signature,
  });
}
