import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The least that a carrier and a mail server can be: they accept everything and never call back. */
export async function startSilentProviders() {
  const texted: string[] = [];
  const mailed: string[] = [];

  const carrier = createServer(async (request, response) => {
    if (request.method !== 'POST' || !request.url?.endsWith('/Messages.json'))
      return response.writeHead(404).end();
    const count = texted.push(new URLSearchParams(await text(request)).get('To') ?? '');
    response.writeHead(201, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ sid: `SM${String(count).padStart(32, '0')}`, status: 'queued' }));
  });

  const mail = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, { envelope }, done) {
      mailed.push(...envelope.rcptTo.map(({ address }) => address));
      stream.on('end', done).resume();
    },
  });

  return {
    texted,
    mailed,
    env: {
      TWILIO_API_URL: `http://${await listen(carrier)}`,
      SMTP_URL: `smtp://${await listen(mail.server)}`,
    },
    stop() {
      carrier.close().closeAllConnections();
      mail.close();
    },
  };
}
