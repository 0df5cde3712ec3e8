// Fetches one address, uncompressed, until it is ended: `crowd.mjs URL CONNECTIONS`. It prints a dot for each answer.
// A process of its own, so that its work does not delay the benchmark's clock.
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import process from 'node:process';

const [url = '', connections] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });

async function fetchForEver() {
  for (;;) {
    const [answer] = await once(get(url, { agent }), 'response');
    if (answer.statusCode !== 200) throw new Error(`${url} answered ${answer.statusCode}`);
    await once(answer.resume(), 'end');
    process.stdout.write('.');
  }
}

await Promise.all(Array.from({ length: Number(connections) }, fetchForEver));
