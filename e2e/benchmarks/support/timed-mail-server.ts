import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { labelIn } from './sample-texts';
import { createArrivals } from './timed-arrivals';

const END_OF_DATA = '\r\n.\r\n';
/** Enough of a mail's start to hold its subject. */
const HEAD_BYTES = 4096;

/**
 * A mail server that notes when each mail has arrived whole, and its size, under the label in its subject. It looks
 * only at a mail's two ends and keeps none of it, so that 20 MB cost it little.
 */
export async function startTimedMailServer(answerAfterMs: number) {
  const { take, ...mails } = createArrivals('mail', answerAfterMs);
  const sockets = new Set<Socket>();

  function converse(socket: Socket) {
    const say = (reply: string) => void socket.write(`${reply}\r\n`);
    const envelope = { from: '', to: '' };
    let line = '';
    let data: { head: string; tail: string; size: number } | undefined;

    function hear(command: string) {
      const address = /<(.*)>/.exec(command)?.[1] ?? '';
      if (command.startsWith('QUIT')) return void socket.end('221 Bye\r\n');
      if (command.startsWith('MAIL')) envelope.from = address;
      if (command.startsWith('RCPT')) envelope.to = address;
      if (command.startsWith('DATA')) data = { head: '', tail: '', size: 0 };
      say(data ? '354 Go on' : '250 OK');
    }

    // Pipelining is not offered, so a command or a mail always ends where a chunk does.
    socket.on('data', (chunk: Buffer) => {
      if (!data) {
        line += chunk.toString('latin1');
        if (!line.endsWith('\n')) return;
        hear(line);
        line = '';
        return;
      }
      data.size += chunk.length;
      if (data.head.length < HEAD_BYTES) data.head += chunk.toString('latin1', 0, HEAD_BYTES);
      data.tail = (data.tail + chunk.subarray(-END_OF_DATA.length).toString('latin1')).slice(
        -END_OF_DATA.length,
      );
      if (data.tail !== END_OF_DATA) return;
      const subject = /^Subject: (.*)/m.exec(data.head)?.[1] ?? '';
      void take(labelIn(subject), { ...envelope, size: data.size }).then(() => say('250 Taken'));
      data = undefined;
    });
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    sockets.add(socket);
    say('220 timed.example');
  }

  const server = createServer({ noDelay: true }, converse);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    ...mails,
    url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
export type TimedMailServer = Awaited<ReturnType<typeof startTimedMailServer>>;
