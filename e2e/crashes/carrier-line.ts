import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Sandbox } from '@hearthline/sandbox';

/** A far carrier's answers take this long, so that there are always texts in hand. */
const ANSWER_AFTER_MS = 150;

/** One process's connection to the carrier, which can be cut at the worst moment. */
export async function openCarrierLine(sandbox: Sandbox) {
  let cut: { atText: number; hasLostAnswer: boolean; resolve(): void } | undefined;
  let textsCarried = 0;

  const server = createServer((request, response) => {
    const { method, headers } = request;
    const isText = method === 'POST';
    const due = isText && cut && sandbox.texts.length >= cut.atText ? cut : undefined;
    if (due?.hasLostAnswer) return due.resolve();
    if (due) due.hasLostAnswer = true;
    if (isText) textsCarried += 1;

    const onward = forward(sandbox.url + request.url, { method, headers, agent: false }, (answer) => {
      if (due) return void answer.resume();
      setTimeout(
        () => answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
        ANSWER_AFTER_MS,
      );
    });
    request.on('error', () => onward.destroy()).pipe(onward.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    textsCarried: () => textsCarried,
    /**
     * Once the carrier has this many texts, the next one arrives but is not answered, and those after it never
     * arrive. Resolves when there is one of each kind.
     */
    cutAt: (atText: number) =>
      new Promise<void>((resolve) => (cut = { atText, hasLostAnswer: false, resolve })),
    mend() {
      server.closeAllConnections();
      cut = undefined;
    },
    close: () => void server.close().closeAllConnections(),
  };
}
