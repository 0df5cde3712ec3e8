import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** The parts of an answer, and how it ends: whole, or in one of the ways in which a stream goes wrong. */
export interface ModelAnswer {
  parts: string[];
  end?: 'whole' | 'hang up' | 'unfinished' | 'never' | 'error';
  status?: number;
}

/** A server on loopback that speaks OpenAI's streamed chat completions. */
export async function startLanguageModel() {
  const model = {
    answer: (_instructions: string, input: string): ModelAnswer => ({ parts: [input] }),
    requests: [] as { instructions: string; input: string; isClosed: boolean }[],
  };
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const [instructions = '', input = ''] = (body as { messages: { content: string }[] }).messages.map(
        ({ content }) => content,
      );
      const noted = { instructions, input, isClosed: false };
      model.requests.push(noted);
      response.once('close', () => (noted.isClosed = true));
      const { parts, end = 'whole', status = 200 } = model.answer(instructions, input);
      response.writeHead(status, { 'Content-Type': 'text/event-stream' });
      const event = (data: object) => `data: ${JSON.stringify(data)}\n\n`;
      const deltas = parts.map((content) => event({ choices: [{ delta: { content } }] })).join('');
      if (end === 'hang up') return void response.write(deltas, () => response.destroy());
      response.write(deltas);
      if (end === 'error') response.write(event({ error: { message: 'Overloaded' } }));
      if (end === 'whole')
        response.write(`${event({ choices: [{ delta: {}, finish_reason: 'stop' }] })}data: [DONE]\n\n`);
      if (end !== 'never') response.end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(model, {
    environment: {
      LLM_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      LLM_MODEL: 'test',
    },
    stop: () => void server.close().closeAllConnections(),
  });
}
