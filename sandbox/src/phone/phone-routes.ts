import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import type { Carrier } from '../carrier/carrier';
import { E164, MAX_BODY_LENGTH } from '../carrier/traffic';
import type { MailServer } from '../mail/mail-server';
import { MAIL_POLICY, mailboxView, mailDocument } from './mailbox-view';
import { numberView, wasAccepted, type Line } from './number-view';
import { pageView, type OpenScreen } from './page-view';
import { readPhoneNumber } from './phone-number';
import { script } from './script';
import { style } from './style';

const HTML = 'text/html; charset=utf-8';
const PAGE_POLICY = "default-src 'self'; img-src data:; frame-ancestors 'none'";

const queryText = v.fallback(v.pipe(v.string(), v.trim()), '');
const pageQuery = v.object({
  number: queryText,
  address: v.pipe(queryText, v.toLowerCase()),
  search: queryText,
  kind: v.fallback(v.picklist(['', 'number', 'address']), ''),
});

const incomingText = v.object(
  {
    from: v.pipe(v.string(), v.regex(E164, 'The sender is not a phone number.')),
    to: v.pipe(v.string(), v.regex(E164, 'Choose the line to text.')),
    body: v.pipe(
      v.string(),
      v.regex(/\S/, 'Write a message first.'),
      v.maxLength(MAX_BODY_LENGTH, 'A text holds at most 1,600 characters.'),
    ),
  },
  'A text needs from, to and body, as JSON.',
);

interface PhoneOptions {
  carrier: Carrier;
  mailServer: MailServer;
  portalUrl: () => string;
  lines: () => Promise<Line[]>;
}

/** The page on which a person reads what the portal sent, and answers. */
export async function phoneRoutes(
  app: FastifyInstance,
  { carrier, mailServer, portalUrl, lines }: PhoneOptions,
) {
  const sent = {
    texts: carrier.texts.entries,
    calls: carrier.calls.entries,
    mails: mailServer.mails.entries,
  };

  async function openNumber(number: string): Promise<OpenScreen> {
    const history = {
      texts: sent.texts.filter(({ to }) => to === number),
      calls: sent.calls.filter(({ to }) => to === number),
      replies: carrier.replies.entries.filter(({ from }) => from === number),
    };
    // The portal may be starting or stopping, and the phone can do without the names of its lines.
    const knownLines = await lines().catch(() => []);
    return { id: number, purpose: 'Texts and calls', content: numberView(number, history, knownLines) };
  }

  function openMailbox(address: string): OpenScreen {
    return {
      id: address,
      purpose: 'Mail',
      content: mailboxView(sent.mails.filter(({ to }) => to.includes(address))),
    };
  }

  async function showPage(request: FastifyRequest, reply: FastifyReply) {
    const { number: typed, address, ...filter } = v.parse(pageQuery, request.query);
    const number = readPhoneNumber(typed);
    const problem = typed && !number ? `“${typed}” is not a phone number. Give ten digits.` : undefined;
    const open = number ? await openNumber(number) : address ? openMailbox(address) : undefined;
    const page = pageView({ sent, filter, portalUrl: portalUrl(), open, problem });
    return reply.type(HTML).header('Content-Security-Policy', PAGE_POLICY).send(page.markup);
  }

  app.get('/', showPage);
  app.get('/phone', showPage);
  app.get('/phone/style.css', (_request, reply) => reply.type('text/css').send(style));
  app.get('/phone/script.js', (_request, reply) => reply.type('text/javascript').send(script));

  app.get<{ Params: { sequence: string } }>('/phone/mail/:sequence', (request, reply) => {
    const mail = sent.mails.find(({ sequence }) => String(sequence) === request.params.sequence);
    if (!mail) return reply.code(404).send('The sandbox no longer has this mail.');
    return reply.type(HTML).header('Content-Security-Policy', MAIL_POLICY).send(mailDocument(mail));
  });

  // It takes only JSON, which a page of another origin cannot post here.
  app.post('/phone/texts', async (request, reply) => {
    const text = v.safeParse(incomingText, request.body);
    if (!text.success) return reply.code(400).send({ accepted: false, message: text.issues[0].message });

    const answer = await carrier.sendText(text.output).catch(() => undefined);
    if (!answer) return { accepted: false, message: 'The portal could not be reached.' };
    if (wasAccepted(answer.status)) return { accepted: true, message: 'The portal accepted your text.' };
    return { accepted: false, message: `The portal refused your text (HTTP ${answer.status}).` };
  });
}
