import type { CallOrder } from './orders';
import { API_VERSION, type Call } from './traffic';
import { listenTo } from './twiml';
import type { Webhooks } from './webhooks';

const SPOKEN_CHARACTERS_PER_SECOND = 15;
const HTTP_RETRIEVAL_FAILURE = 11200;
const DOCUMENT_PARSE_FAILURE = 12100;

/** Takes a call from dialling to its end: a person answers and listens to all of it. */
export async function playCall(call: Call, order: CallOrder, accountSid: string, webhooks: Webhooks) {
  const params = (): Record<string, string> => ({
    AccountSid: accountSid,
    ApiVersion: API_VERSION,
    CallSid: call.sid,
    CallStatus: call.status,
    Direction: 'outbound-api',
    From: call.from,
    To: call.to,
    ...(call.answeredBy && { AnsweredBy: call.answeredBy }),
    ...(call.seconds !== null && { CallDuration: String(call.seconds) }),
    ...(call.errorCode !== null && { ErrorCode: String(call.errorCode) }),
  });

  let reported = 0;
  async function report(event: string, more?: Record<string, string>) {
    if (!order.StatusCallbackEvent.includes(event)) return;
    await webhooks.notify(order.StatusCallback, { ...params(), SequenceNumber: String(reported++), ...more });
  }

  async function fetchTwiml(): Promise<string | undefined> {
    if (!order.Url) return order.Twiml;
    const answer = await webhooks.post(order.Url, params()).catch(() => undefined);
    return answer?.status === 200 ? answer.body : undefined;
  }

  await report('initiated', { CallStatus: 'initiated' });
  if (call.errorCode === null) {
    call.status = 'ringing';
    await report('ringing');
    call.status = 'in-progress';
    call.answeredBy = 'human';
    await report('answered');

    const twiml = await fetchTwiml();
    call.twiml = twiml ?? '';
    try {
      call.spoken = listenTo(call.twiml);
    } catch {
      call.errorCode = twiml === undefined ? HTTP_RETRIEVAL_FAILURE : DOCUMENT_PARSE_FAILURE;
    }
  }

  call.status = call.errorCode === null ? 'completed' : 'failed';
  call.seconds = Math.ceil(call.spoken.join(' ').length / SPOKEN_CHARACTERS_PER_SECOND);
  await report('completed');
}
