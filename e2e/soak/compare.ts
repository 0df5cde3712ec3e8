import type { Shown } from './communities';
import type { Message } from './messages';

interface Records {
  intended: Message[];
  /** What the carrier and the mail server took. */
  log: Message[];
  /** What the portal's API says. */
  shown: Shown[];
  /** For each number that the carrier cannot be asked about, the words that it left in doubt. */
  inDoubt: Map<string, string>;
  /** The words of the mails whose data the mail server never answered. */
  unanswered: Set<string>;
  /** The ids of the mails that were in hand when a worker or the database went down. */
  interrupted: Set<string>;
}

const SHOWN_AS_TAKEN = { sms: ['Sent', 'Delivered'], voice: ['Sent', 'Answered'], email: ['Sent'] };

function grouped<Entry>(entries: Entry[], keyOf: (entry: Entry) => string): (key: string) => Entry[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) groups.set(keyOf(entry), [...(groups.get(keyOf(entry)) ?? []), entry]);
  return (key) => groups.get(key) ?? [];
}
const byWords = <Entry extends { body: string }>(entries: Entry[]) => grouped(entries, ({ body }) => body);
const routeOf = ({ channel, from, to }: Message) => `${channel} ${from} ${to}`;

/** The messages that break each promise. */
export function compare({
  intended,
  log,
  shown,
  inDoubt,
  unanswered,
  interrupted,
}: Records): Record<string, Message[]> {
  const [meant, taken, rows] = [byWords(intended), byWords(log), byWords(shown)];
  const onRoute = grouped(intended, routeOf);
  const statusOf = ({ body }: Message) => rows(body)[0]?.status ?? '';
  const isUnknown = (message: Message) => statusOf(message) === 'Unknown';
  const isTaken = ({ body }: Message) => taken(body).length > 0;

  function cannotBeKnown(message: Message): boolean {
    const { channel, to, body } = message;
    if (channel === 'email') return unanswered.has(body) || rows(body).some(({ id }) => interrupted.has(id));
    if (inDoubt.has(to)) return true;
    // The carrier's list does not say what a call said, so two in doubt to one number cannot be told apart.
    const rivals = onRoute(routeOf(message)).filter(isUnknown);
    return channel === 'voice' && rivals.length > 1 && rivals.some(isTaken);
  }

  return {
    Doubled: intended.filter(({ body }) => taken(body).length > 1),
    Lost: intended.filter((message) => !isTaken(message) && !isUnknown(message)),
    'To or from a wrong number or address': log.filter(
      (message) => !meant(message.body).map(routeOf).includes(routeOf(message)),
    ),
    'In doubt but not Unknown': intended.filter(
      (message) =>
        (inDoubt.get(message.to) === message.body || unanswered.has(message.body)) && !isUnknown(message),
    ),
    'Unknown though it could be known': intended.filter(
      (message) => isUnknown(message) && !cannotBeKnown(message),
    ),
    'Shown wrongly': intended.filter((message) => {
      const { channel, body, to } = message;
      if (rows(body).length !== 1 || rows(body)[0]?.to !== to) return true;
      return !isUnknown(message) && SHOWN_AS_TAKEN[channel].includes(statusOf(message)) !== isTaken(message);
    }),
  };
}
