import { CHANNEL_MESSAGES, NO_SENDER_REASONS } from '@hearthline/shared-api/delivery';
import type { Forecast } from '@hearthline/shared-api/events';

const list = new Intl.ListFormat('en-US');

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;

function durationOf(seconds: number): string {
  if (seconds < 60) return 'under a minute';
  const minutes = Math.round(seconds / 60);
  return `about ${minutes < 90 ? counted(minutes, 'minute') : counted(Math.round(minutes / 30) / 2, 'hour')}`;
}

const onDemandWords = (count: number) =>
  `${counted(count, 'person', 'people')} can hear it by calling the On Demand line`;

/** "342 texts to 180 people, about 6 minutes" */
export function headlineOf({
  Texts,
  Calls,
  Emails,
  People,
  Seconds,
  Held,
  PausedChannels,
  OnDemand,
}: Forecast): string {
  if (People === 0) return OnDemand > 0 ? onDemandWords(OnDemand) : 'Nobody would get this message';
  const messages = [
    Texts && counted(Texts, 'text'),
    Emails && counted(Emails, 'e-mail'),
    Calls && counted(Calls, 'call'),
  ].filter((words) => words !== 0);
  const what = `${list.format(messages)} to ${counted(People, 'person', 'people')}`;
  const isTimeKnown = PausedChannels.length === 0 && Held < Texts + Calls + Emails;
  return isTimeKnown ? `${what}, ${durationOf(Seconds)}` : what;
}

export function remarksOn({
  Texts,
  Segments,
  Held,
  Duplicates,
  OtherLanguages,
  Translates,
  People,
  OnDemand,
}: Forecast): string[] {
  return [
    OnDemand > 0 && (People > 0 ? `${onDemandWords(OnDemand)}.` : 'Nobody is called or written to.'),
    Held > 0 && `${counted(Held, 'message')} will wait until do-not-call hours end.`,
    Segments > Texts && `The texts are long, and count as ${counted(Segments, 'segment')}.`,
    Duplicates > 0 && 'A shared number or address gets it once.',
    OtherLanguages > 0 &&
      `${counted(OtherLanguages, 'person prefers', 'people prefer')} another language, and will get it ${Translates ? 'translated' : 'as written'}.`,
  ].filter((remark) => remark !== false);
}

/** A whole channel is left out, which the sender would not expect. */
export function senderWarnings({ Skipped }: Forecast): string[] {
  const { line, address } = NO_SENDER_REASONS;
  const lacks = (reason: string) => Skipped.some(({ Reason }) => Reason === reason);
  return [
    lacks(line) && `${line}, so no text or call will go. Super assigns one.`,
    lacks(address) && `${address}, so no e-mail will go. An Admin sets it in Account Settings.`,
  ].filter((warning) => warning !== false);
}

export function pauseWarning({ PausedChannels }: Forecast, isEmergency: boolean): string | undefined {
  if (PausedChannels.length === 0) return undefined;
  const paused = list.format(PausedChannels.map((channel) => CHANNEL_MESSAGES[channel].toLowerCase()));
  return isEmergency
    ? `Sending is paused for ${paused}. An emergency is still tried, but may not get through that way.`
    : `Sending is paused for ${paused}. They will wait until it is resumed, for up to 24 hours.`;
}
