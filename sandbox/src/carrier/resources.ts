import { SegmentedMessage } from 'sms-segments-calculator';
import { API_VERSION, type Call, type Text, type Traffic } from './traffic';

const rfc2822 = (date: Date) => date.toUTCString().replace('GMT', '+0000');

function resource(accountSid: string, collection: string, { sid, to, from, at }: Traffic) {
  return {
    sid,
    account_sid: accountSid,
    api_version: API_VERSION,
    to,
    from,
    direction: 'outbound-api',
    date_created: rfc2822(at),
    date_updated: rfc2822(at),
    price: null,
    price_unit: 'USD',
    uri: `/${API_VERSION}/Accounts/${accountSid}/${collection}/${sid}.json`,
  };
}

export function messageResource(accountSid: string, text: Text) {
  return {
    ...resource(accountSid, 'Messages', text),
    body: text.body,
    status: text.status,
    date_sent: text.status === 'queued' ? null : rfc2822(text.at),
    error_code: text.errorCode,
    error_message: null,
    messaging_service_sid: null,
    num_media: '0',
    num_segments: String(new SegmentedMessage(text.body).segmentsCount),
  };
}

export function callResource(accountSid: string, call: Call) {
  const { at, seconds } = call;
  return {
    ...resource(accountSid, 'Calls', call),
    status: call.status,
    answered_by: call.answeredBy,
    duration: seconds === null ? null : String(seconds),
    start_time: call.status === 'queued' ? null : rfc2822(at),
    end_time: seconds === null ? null : rfc2822(new Date(at.getTime() + seconds * 1000)),
  };
}
