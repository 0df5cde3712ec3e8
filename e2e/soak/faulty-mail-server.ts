import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { SMTPServer, type SMTPServerSession } from 'smtp-server';
import { type Chance, mishapAt } from './chance';
import { type Message, noticeIn } from './messages';

/** What may befall each try at an address, and how often. */
const BEFORE_DATA = { 'deferred at the address': 0.02, 'cut off before the data': 0.01 };
/** What may befall a mail the first time that its data has arrived. */
const AFTER_DATA = {
  'deferred after the data': 0.02,
  'cut off after the data, taken': 0.01,
  'cut off after the data, not taken': 0.01,
  'slow answer': 0.01,
};
const SLOW_MS = 2000;

const deferral = () => Object.assign(new Error('4.3.0 Try again later'), { responseCode: 451 });
/** Invitations and warnings are no part of the comparison. */
const isStaff = (address: string) => address.endsWith('@soak.example');

/** A mail server on a bad day, with a log of all that it took. */
export async function startFaultyMailServer(chance: Chance) {
  const log: Message[] = [];
  /** The words of each mail that was never answered after its data. */
  const unanswered = new Set<string>();
  const mishaps = new Map<string, number>();
  const seen = new Set<string>();
  const tries = new Map<string, number>();
  const sockets = new Map<number | undefined, Socket>();
  let defersAll = false;

  const count = (mishap?: string) => mishap && mishaps.set(mishap, (mishaps.get(mishap) ?? 0) + 1);
  const cutOff = ({ remotePort }: SMTPServerSession) => void sockets.get(remotePort)?.destroy();

  async function answerData(whole: string, session: SMTPServerSession, answer: (error?: Error) => void) {
    const { mailFrom, rcptTo } = session.envelope;
    const to = rcptTo.map(({ address }) => address).join(', ');
    if (isStaff(to)) return answer();
    // Quoted-printable breaks long lines anywhere, and may spell out a space.
    const body = noticeIn(whole.replaceAll('=\r\n', '').replaceAll('=20', ' '));
    const mishap = seen.has(body) ? undefined : mishapAt(AFTER_DATA, chance('mail mishap', body));
    seen.add(body);
    count(mishap);
    if (mishap === 'deferred after the data') return answer(deferral());
    if (mishap !== 'cut off after the data, not taken')
      log.push({ channel: 'email', to, from: mailFrom ? mailFrom.address : '', body });
    if (mishap?.startsWith('cut off')) {
      unanswered.add(body);
      return cutOff(session);
    }
    await pause(mishap === 'slow answer' ? SLOW_MS : 20 + 60 * chance('delay', body));
    answer();
  }

  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo({ address }, session, answer) {
      if (isStaff(address)) return answer();
      const earlier = tries.get(address) ?? 0;
      tries.set(address, earlier + 1);
      const mishap = defersAll
        ? 'deferred at the address'
        : mishapAt(BEFORE_DATA, chance('address mishap', address, earlier));
      count(mishap);
      if (mishap === 'cut off before the data') return cutOff(session);
      answer(mishap && deferral());
    },
    onData(stream, session, answer) {
      // A killed worker may leave half a mail.
      void text(stream).then((whole) => answerData(whole, session, answer), answer);
    },
  });
  // So may it reset its connections.
  server.on('error', () => undefined);
  server.server.on('connection', (socket: Socket) => {
    const port = socket.remotePort;
    sockets.set(
      port,
      socket.once('close', () => sockets.delete(port)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    log,
    unanswered,
    mishaps,
    async deferAll(milliseconds: number) {
      defersAll = true;
      await pause(milliseconds);
      defersAll = false;
    },
  };
}
export type FaultyMailServer = Awaited<ReturnType<typeof startFaultyMailServer>>;
