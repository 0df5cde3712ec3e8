export type Channel = 'sms' | 'voice' | 'email';

export interface Message {
  channel: Channel;
  to: string;
  from: string;
  /** Each message has words of its own, by which it is known in its provider's log. */
  body: string;
}

/** A text has the words that signing would add, so it reaches the carrier as it is. */
export function wording(channel: Channel, community: number, round: number, name: string): string {
  const notice = `Community ${community}: Notice ${round} for ${name}.`;
  return channel === 'sms' ? `${notice} Reply STOP to opt out.` : notice;
}

/** The notice in a call's script or a mail. One that holds none, or two that differ, equals no intended message. */
export const noticeIn = (whole: string) =>
  [...new Set(whole.match(/Community \d+: Notice \d+ for \w+\./g))].join(' ') || whole;
