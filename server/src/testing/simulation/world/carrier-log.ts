import type { Sandbox } from '@hearthline/sandbox';
import type { Channel, Fate } from '../model/model';

/** A text, a call or a mail as the outside world saw it. */
export interface Traffic {
  channel: Channel;
  destination: string;
  words: string;
  fate: Fate;
  sequence: number;
  /** In a call: each key, with the words that came before it. */
  keys: { prompt: string; key: string }[];
}

type Call = Sandbox['calls'][number];

function fateOf({ errorCode, status, seconds, answeredBy }: Call): Fate {
  if (errorCode !== null) return 'Failed';
  if (status !== 'completed' || (seconds ?? 0) <= 1) return 'NoAnswer';
  return answeredBy === 'human' ? 'Answered' : 'Voicemail';
}

function keysOf({ transcript }: Call): Traffic['keys'] {
  const keys = [];
  let prompt = '';
  for (const step of transcript) {
    if (step.kind === 'said') prompt += step.text;
    if (step.kind !== 'pressed') continue;
    keys.push({ prompt, key: step.keys });
    prompt = '';
  }
  return keys;
}

/** Reads what one community has sent, each message once. */
export class CarrierLog {
  private seen: number;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly line: string,
    private readonly mailDomain: string,
  ) {
    this.seen = this.latest();
  }

  /** It changes with every message, of any community. */
  latest(): number {
    const { texts, calls, mails } = this.sandbox;
    return Math.max(...[texts, calls, mails].map((journal) => journal.at(-1)?.sequence ?? 0));
  }

  readNew(): Traffic[] {
    const { texts, calls, mails } = this.sandbox;
    const isOurs = ({ from }: { from: string }) => from === `+1${this.line}`;
    const fresh = <Entry extends { sequence: number }>(journal: readonly Entry[]) =>
      journal.slice(journal.findLastIndex(({ sequence }) => sequence <= this.seen) + 1);
    const traffic = [
      ...fresh(texts)
        .filter(isOurs)
        .map(({ to, body, status, sequence }): Traffic => {
          const fate = status === 'delivered' ? 'Delivered' : 'Failed';
          return { channel: 'SMS', destination: to.slice(2), words: body, fate, sequence, keys: [] };
        }),
      ...fresh(calls)
        .filter(isOurs)
        .map((call): Traffic => {
          const { to, twiml: words, sequence } = call;
          return {
            channel: 'Voice',
            destination: to.slice(2),
            words,
            fate: fateOf(call),
            sequence,
            keys: keysOf(call),
          };
        }),
      ...fresh(mails).flatMap(({ to, text: words, sequence }) =>
        to
          .filter((address) => address.endsWith(`@${this.mailDomain}`))
          .map((destination): Traffic => ({
            channel: 'Email',
            destination,
            words,
            fate: 'Sent',
            sequence,
            keys: [],
          })),
      ),
    ];
    this.seen = this.latest();
    return traffic.sort((one, other) => one.sequence - other.sequence);
  }
}
