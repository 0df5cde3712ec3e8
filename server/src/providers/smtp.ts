import type { Readable } from 'node:stream';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { MINUTE } from '../core/clock';
import { isLoopback, type SmtpConfig } from '../core/config';
import { withinDeadline } from '../core/deadline';
import { type Handover, PROVIDER_TIMEOUT_MS } from './handover';
import { judgeFailure, type SmtpError } from './smtp-failures';
import { type Encoded, encodeText, filePart, textOf, textPart } from './smtp-parts';

export interface Mail {
  /** A UUID. It becomes the Message-ID, by which a bounce is matched and a mail server's log can be searched. */
  id: string;
  to: string;
  from: string;
  display: string;
  replyTo: string;
  subject: string;
  /** The start of the body, where that was encoded ahead. `html` follows it. */
  letter?: Record<'html' | 'text', Encoded>;
  html: string;
  attachments?: { name: string; content: Encoded }[];
  unsubscribeUrl?: string;
  /** The address of an image that tells of an opening. */
  trackingUrl?: string;
}

/** A server may scan a mail before it answers, and giving up then leaves the mail in doubt. */
const CONFIRM_WITHIN = 5 * MINUTE;

const NOT_SET_UP: Handover = {
  kind: 'not-taken',
  error: 'No mail server is set up: SMTP_URL is missing.',
  fault: 'account',
};

interface WatchedMail extends SendMailOptions {
  /** Is given the mail as a stream, which the connection reads only once the server has agreed to DATA. */
  onData(data: Readable): void;
}

function compose(mail: Mail, returnPath = mail.from): SendMailOptions {
  const { from, letter, html, attachments = [], unsubscribeUrl, trackingUrl } = mail;
  const messageId = `<${mail.id}@${from.split('@')[1]}>`;
  const to = { name: '', address: mail.to };
  const pixel = trackingUrl ? `<img src="${trackingUrl}" alt="" width="1" height="1" />` : '';
  const text = (html && letter?.text.length ? '\n\n' : '') + textOf(html);
  return {
    messageId,
    envelope: { from: { name: '', address: returnPath }, to: [to] },
    to,
    from: { name: mail.display, address: from },
    replyTo: { name: '', address: mail.replyTo },
    subject: mail.subject,
    html: textPart('html', [...(letter?.html ?? []), ...encodeText(html + pixel)]),
    text: textPart('plain', [...(letter?.text ?? []), ...encodeText(text)]),
    attachments: attachments.map(({ name, content }) => filePart(name, content)),
    headers: {
      // Some relays replace the Message-ID, and a bounce must still name its mail.
      'X-Hearthline-Message-ID': { prepared: true, value: `<${mail.id}@hearthline>` },
      ...(unsubscribeUrl && {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}

export function createMailer(
  { url, bounces }: SmtpConfig,
  connections = 1,
  { isLocal = isLoopback, timeoutMs = PROVIDER_TIMEOUT_MS } = {},
) {
  // Nothing connects until a mail is sent.
  const server = parseConnectionUrl(url || 'smtp://localhost');
  const isRemote = !isLocal(server.host ?? 'localhost');
  const transport = createTransport({
    maxConnections: connections,
    connectionTimeout: timeoutMs / 2,
    greetingTimeout: timeoutMs / 2,
    socketTimeout: CONFIRM_WITHIN,
    ...server,
    pool: true,
    // By default a mail whose connection closes is sent again, and it may have arrived.
    maxRequeues: 0,
    ...(isRemote && server.auth && { requireTLS: true }),
    // A relay on this machine usually has a self-signed certificate, and nothing stands between us and it.
    tls: { rejectUnauthorized: isRemote, ...server.tls },
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  transport.use('stream', ({ data, message }, done) => {
    message.processFunc((stream) => {
      (data as WatchedMail).onData(stream);
      return stream;
    });
    done();
  });

  return {
    /** Throws the cause unless the server takes our login. It sends nothing. */
    async verify(): Promise<void> {
      const late = () => Object.assign(new Error('Timeout'), { code: 'ETIMEDOUT' });
      await withinDeadline(transport.verify(), timeoutMs, late).catch((cause: SmtpError) => {
        const outcome = judgeFailure(cause, false);
        throw new Error(outcome.kind === 'answered' ? outcome.report.error : outcome.error, { cause });
      });
    },
    async send(mail: Mail): Promise<Handover> {
      if (!url) return NOT_SET_UP;
      const returnPath = bounces?.address;
      let data: Readable | undefined;
      const stalled = new AbortController();
      const deadline = setTimeout(() => data?.readableDidRead || stalled.abort(), timeoutMs);
      try {
        const watched: WatchedMail = {
          ...compose(mail, returnPath),
          signal: stalled.signal,
          onData: (stream) => (data = stream),
        };
        const { messageId } = await transport.sendMail(watched);
        return { kind: 'answered', report: { status: 'Sent', providerId: messageId } };
      } catch (error) {
        const isWritten = data?.readableEnded ?? false;
        return judgeFailure(error as SmtpError, isWritten, { from: mail.from, to: mail.to, returnPath });
      } finally {
        clearTimeout(deadline);
      }
    },
    /** Ends the mails that are still in hand too, so that a stop need not wait minutes for a server's answer. */
    close: () => transport.close({ force: true }),
  };
}
export type Mailer = ReturnType<typeof createMailer>;
