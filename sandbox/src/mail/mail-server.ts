import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerDataStream, type SMTPServerSession } from 'smtp-server';
import { Journal } from '../journal';
import { LOOPBACK } from '../loopback';
import type { MediaStore } from '../media-store';
import type { Stamp } from '../stamp';

/** Base64 makes the portal's 20 MB of attachments more than 27. */
const MAX_MAIL_BYTES = 35 * 1024 * 1024;

export const MAIL_CONDITIONS = ['working', 'refuses-login', 'refuses-sender'] as const;
export type MailCondition = (typeof MAIL_CONDITIONS)[number];

export interface Attachment {
  name: string;
  contentType: string;
  size: number;
  /** Names its content in the media store. */
  path: string;
}

export interface Mail extends Stamp {
  /** The envelope's recipients, in lower case. */
  to: string[];
  /** The address in the From header. */
  from: string;
  fromName: string;
  replyTo: string | undefined;
  subject: string;
  text: string;
  html: string;
  attachments: Attachment[];
  /** Unfolded but not decoded, by lower-case name. */
  headers: Record<string, string>;
}

const refusal = (responseCode: number, message: string) =>
  Object.assign(new Error(message), { responseCode });

/** Accepts mail for any address over SMTP and passes none on. */
export class MailServer {
  readonly mails = new Journal<Mail>();
  condition: MailCondition = 'working';
  private readonly faults = new Map<string, number | number[]>();
  private readonly smtp = new SMTPServer({
    // Its built-in certificate is one that no client would trust.
    disabledCommands: ['STARTTLS'],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    size: MAX_MAIL_BYTES,
    // Pooled clients keep their connections open, and a stop should not wait for them.
    closeTimeout: 1,
    onAuth: ({ username }, _session, done) =>
      this.condition === 'refuses-login'
        ? done(refusal(535, 'Authentication failed'))
        : done(null, { user: username }),
    onMailFrom: (_address, _session, done) => {
      // A client may have no login, or a connection from before the fault.
      if (this.condition === 'refuses-login') return done(refusal(530, 'Authentication required'));
      done(this.condition === 'refuses-sender' ? refusal(553, 'Sender address rejected') : null);
    },
    onRcptTo: ({ address }, _session, done) => {
      const fault = this.faults.get(address.toLowerCase());
      const code = (Array.isArray(fault) ? fault.shift() : fault) ?? 250;
      if (code < 400) return done();
      done(refusal(code, code < 500 ? 'Mailbox busy, try again later' : 'Mailbox unavailable'));
    },
    onData: (stream, session, done) => void this.receive(stream, session).then(() => done(), done),
  });

  constructor(
    private readonly stamp: () => Stamp,
    private readonly media: MediaStore,
  ) {
    // A client that drops its connection is an error event, which would otherwise end the process.
    this.smtp.on('error', () => undefined);
    this.smtp.server.on('connection', (socket) => socket.setNoDelay(true));
  }

  failAddress(address: string, smtpCodes: number | number[]): void {
    this.faults.set(address.toLowerCase(), Array.isArray(smtpCodes) ? [...smtpCodes] : smtpCodes);
  }

  /** The code that the next mail to the address would get, if it is a refusal. */
  faultOf(address: string): number | null {
    return [this.faults.get(address) ?? []].flat()[0] ?? null;
  }

  find(sequence: string): Mail | undefined {
    return this.mails.entries.find((mail) => String(mail.sequence) === sequence);
  }

  /** Resolves to the server's URL. */
  async listen(port: number): Promise<string> {
    const server = this.smtp.listen(port, LOOPBACK);
    await once(server, 'listening');
    return `smtp://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  }

  stop(): Promise<void> {
    return new Promise((resolve) => this.smtp.close(resolve));
  }

  private async receive(stream: SMTPServerDataStream, { envelope }: SMTPServerSession): Promise<void> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream) if (!stream.sizeExceeded) chunks.push(chunk);
    if (stream.sizeExceeded) throw refusal(552, 'Message is larger than 35 MB');

    const parsed = await simpleParser(Buffer.concat(chunks), { skipHtmlToText: true, skipTextToHtml: true });
    const headerValue = (line: string) => line.replace(/^[^:]*:|\r?\n/g, '').trim();
    this.mails.add({
      ...this.stamp(),
      to: envelope.rcptTo.map(({ address }) => address.toLowerCase()),
      from: parsed.from?.value[0]?.address ?? '',
      fromName: parsed.from?.value[0]?.name ?? '',
      replyTo: parsed.replyTo?.value[0]?.address,
      subject: parsed.subject ?? '',
      text: parsed.text ?? '',
      html: parsed.html || '',
      attachments: parsed.attachments.map(({ filename = 'attachment', contentType, content, size }) => ({
        name: filename,
        contentType,
        size,
        path: this.media.keep({ contentType, data: content }),
      })),
      headers: Object.fromEntries(parsed.headerLines.map(({ key, line }) => [key, headerValue(line)])),
    });
  }
}
