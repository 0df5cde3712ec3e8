import type twilio from 'twilio';
import type { TwilioConfig } from '../core/config';
import { createClient } from './twilio';

const PAGE = { pageSize: 1000 };

/** Where Twilio really sends a number's texts or calls. A trunk has no address. */
export interface Webhook {
  url?: string | null;
  method?: string;
  /** What has taken the place of the number's own webhook. */
  overriddenBy?: { kind: 'TwiML application' | 'SIP trunk' | 'Messaging Service'; sid: string };
}

export interface OwnedNumber {
  /** Nothing where the number cannot text, or cannot call. */
  sms?: Webhook;
  voice?: Webhook;
}

/** The webhooks of Messaging Services that do not defer to their numbers, by the number. */
async function readServiceWebhooks(client: twilio.Twilio): Promise<Map<string, Webhook>> {
  const webhooks = new Map<string, Webhook>();
  for (const service of await client.messaging.v1.services.list(PAGE)) {
    if (service.useInboundWebhookOnNumber) continue;
    const { sid, inboundRequestUrl: url, inboundMethod: method } = service;
    for (const { phoneNumber } of await service.phoneNumbers().list(PAGE))
      webhooks.set(phoneNumber, { url, method, overriddenBy: { kind: 'Messaging Service', sid } });
  }
  return webhooks;
}

/** The Twilio account's numbers, by their E.164 form. It changes nothing. */
export async function readOwnedNumbers(config: TwilioConfig): Promise<Map<string, OwnedNumber>> {
  const client = createClient(config);
  const numbers = await client.incomingPhoneNumbers.list(PAGE);
  const services = await readServiceWebhooks(client);
  const applicationSids = new Set(
    numbers.flatMap((one) => [one.smsApplicationSid, one.voiceApplicationSid]).filter(Boolean),
  );
  const applications = await Promise.all([...applicationSids].map((sid) => client.applications(sid).fetch()));

  function webhookOf(number: (typeof numbers)[number], channel: 'sms' | 'voice'): Webhook {
    const application = applications.find(({ sid }) => sid === number[`${channel}ApplicationSid`]);
    const source = application ?? number;
    return {
      url: source[`${channel}Url`],
      method: source[`${channel}Method`],
      overriddenBy: application && { kind: 'TwiML application', sid: application.sid },
    };
  }

  return new Map(
    numbers.map((number) => {
      const { phoneNumber, capabilities, trunkSid } = number;
      const sms = services.get(phoneNumber) ?? webhookOf(number, 'sms');
      const voice: Webhook = trunkSid
        ? { overriddenBy: { kind: 'SIP trunk', sid: trunkSid } }
        : webhookOf(number, 'voice');
      return [
        phoneNumber,
        { sms: capabilities.sms ? sms : undefined, voice: capabilities.voice ? voice : undefined },
      ];
    }),
  );
}
