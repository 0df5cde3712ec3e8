// Changes one text of the server's source as Node loads it. It must be imported before tsx, which then compiles the change.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

/** @type {import('node:module').LoadHook} */
export async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  const { file, from, to } = JSON.parse(process.env.SIMULATED_FAULT ?? '');
  if (!new URL(url).pathname.endsWith(`/server/src/${file}`)) return loaded;
  const source = String(loaded.source);
  return { ...loaded, source: source.replace(from, () => to) };
}
