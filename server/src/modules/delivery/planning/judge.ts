import moment from 'moment-timezone';
import type { AccountTx } from '../../../core/database/database';
import { type Contact, readLikelyOptOuts, readStops } from '../../people';
import type { Addressee, Occasion, Way } from '../purposes';
import { detailsOf } from './rules';

export type Verdict = { destination: string; skip?: string; holdUntil?: Date };

/** The end of the do-not-call window, if it is open now. It may cross midnight. */
function windowEnd(
  { blockBegin: begin, blockEnd: end, hasOwnWindow }: Contact,
  { now, timeZone, ignoresQuietHours }: Occasion,
): Date | undefined {
  if (!begin || !end || (ignoresQuietHours && !hasOwnWindow)) return undefined;
  const local = moment.tz(now, timeZone);
  const time = local.format('HH:mm');
  if (!(begin < end ? begin <= time && time < end : begin <= time || time < end)) return undefined;
  const day = local.add(time < end ? 0 : 1, 'day').format('YYYY-MM-DD');
  const until = moment.tz(`${day} ${end}`, timeZone);
  // In the hour that repeats in autumn, the first such time may have passed.
  return (until.isAfter(now) ? until : until.add(1, 'hour')).toDate();
}

/** The one answer to "may we send to this person?". */
export function judge(to: Addressee, occasion: Occasion): Verdict {
  const { destination, contact, channel } = to;
  for (const rule of occasion.policy.rules) {
    const skip = rule(to, occasion);
    if (skip) return { destination, skip };
  }
  const waits = occasion.policy.keepsQuietHours && channel !== 'Email';
  return { destination, holdUntil: waits ? windowEnd(contact, occasion) : undefined };
}

/** A person at the number or address that their profile has for this way. */
export function addresseeOf(contact: Contact, way: Way): Addressee {
  const { hasStopped, mayHaveOptedOut } = contact;
  return { ...way, contact, destination: detailsOf(contact, way).destination, hasStopped, mayHaveOptedOut };
}

/** The same at any destination. A contact tells only what its own mobile has said, so other numbers are looked up. */
export async function readAddressees<Given extends Omit<Addressee, 'hasStopped' | 'mayHaveOptedOut'>>(
  tx: AccountTx,
  given: Given[],
): Promise<(Given & Addressee)[]> {
  const isOther = ({ channel, destination, contact }: Given) =>
    channel === 'SMS' && destination !== contact.mobilePhone;
  const others = given.filter(isOther).map(({ destination }) => destination);
  const stops = others.length > 0 ? await readStops(tx, others) : new Set<string>();
  const likelyOptOuts = others.length > 0 ? await readLikelyOptOuts(tx, others) : new Set<string>();
  return given.map((one) => {
    const { contact, destination } = one;
    if (!isOther(one))
      return { ...one, hasStopped: contact.hasStopped, mayHaveOptedOut: contact.mayHaveOptedOut };
    return { ...one, hasStopped: stops.has(destination), mayHaveOptedOut: likelyOptOuts.has(destination) };
  });
}

export const heldNote = (until: Date, timeZone: string) =>
  `Do not call until ${moment.tz(until, timeZone).format('h:mm A')}`;
