import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import type { Carrier } from './carrier';
import { listPage } from './list-page';
import { callOrder, readOrder, textOrder } from './orders';
import { callResource, messageResource } from './resources';
import { API_VERSION, type Traffic } from './traffic';
import { TwilioError } from './twilio-error';

interface RestOptions {
  carrier: Carrier;
  accountSid: string;
  authToken: string;
}

interface Collection<Entry> {
  name: string;
  dateKey: string;
  entries: readonly Entry[];
  create(form: unknown): Entry;
  present(accountSid: string, entry: Entry): object;
}

/** The part of Twilio's REST API that sends texts, places calls and looks them up. */
export async function restRoutes(app: FastifyInstance, { carrier, accountSid, authToken }: RestOptions) {
  const authorization = `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}`;

  await app.register(formbody);
  app.addHook<{ Params: { account: string } }>('onRequest', async (request) => {
    const allowed = request.headers.authorization === authorization && request.params.account === accountSid;
    if (!allowed) throw new TwilioError(20003);
  });
  app.setErrorHandler((error, _request, reply) => {
    if (!(error instanceof TwilioError)) throw error;
    return reply.code(error.status).send(error.body);
  });

  function serve<Entry extends Traffic>({ name, dateKey, entries, create, present }: Collection<Entry>) {
    const path = `/${API_VERSION}/Accounts/:account/${name}`;

    app.post(`${path}.json`, (request, reply) =>
      reply.code(201).send(present(accountSid, create(request.body))),
    );

    app.get(`${path}.json`, async (request) => {
      const { found, paging } = listPage(entries, new URL(request.url, 'http://localhost'), dateKey);
      return { [name.toLowerCase()]: found.map((entry) => present(accountSid, entry)), ...paging };
    });

    app.get<{ Params: { file: string } }>(`${path}/:file`, async (request) => {
      const entry = entries.find(({ sid }) => `${sid}.json` === request.params.file);
      if (!entry) throw new TwilioError(20404);
      return present(accountSid, entry);
    });
  }

  app.get(`/${API_VERSION}/Accounts/:account/Messages/:message/Media/:media`, (request, reply) => {
    const file = carrier.media.get(request.url);
    if (!file) throw new TwilioError(20404);
    return reply.type(file.contentType).send(file.data);
  });

  serve({
    name: 'Messages',
    dateKey: 'DateSent',
    entries: carrier.texts.entries,
    create: (form) => carrier.acceptText(readOrder(textOrder, form)),
    present: messageResource,
  });
  serve({
    name: 'Calls',
    dateKey: 'StartTime',
    entries: carrier.calls.entries,
    create: (form) => carrier.acceptCall(readOrder(callOrder, form)),
    present: callResource,
  });
}
