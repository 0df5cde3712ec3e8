import { STREAM_REFUSED } from '@hearthline/shared-api';
import { isApiError } from './api-error';
import { callApi } from './call-api';
import { getSession, holderOf } from './session-store';
import { writeNote } from './tab-notes';

interface ServerEvent {
  name: string;
  data: unknown;
}
export type Hear = (event: ServerEvent) => void;

const FIRST_PAUSE_MS = 3000;
const LONGEST_PAUSE_MS = 60_000;

/** Whether it is a `ready` which says that nothing has changed since before this page was opened. */
export function isQuietStart({ name, data }: ServerEvent): boolean {
  // The first clock may be put back, and the second may stop while the computer sleeps.
  const pageAge = Math.max(Date.now() - performance.timeOrigin, performance.now());
  return name === 'ready' && Object(data).QuietSeconds * 1000 > pageAge;
}

const currentToken = () => holderOf(getSession())?.token;

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : milliseconds);
    signal.addEventListener('abort', end);
  });
}

/** Reads a stream until it is aborted, opening it again whenever it breaks. EventSource can send no bearer header. */
async function read(path: string, hear: Hear, signal: AbortSignal): Promise<void> {
  let failures = 0;
  let refusedToken: string | undefined;
  while (!signal.aborted) {
    const token = currentToken();
    let name = '';
    const onLine = (line: string) => {
      if (line.startsWith('event: ')) name = line.slice('event: '.length);
      if (!line.startsWith('data: ')) return;
      failures = 0;
      if (name === STREAM_REFUSED) return void (refusedToken = token);
      const event = { name, data: JSON.parse(line.slice('data: '.length)) };
      // A page that is still loading, in this tab or another, is not listening yet.
      if (!isQuietStart(event)) writeNote('event-at', Date.now());
      hear(event);
    };
    if (token && token !== refusedToken) {
      await callApi({ method: 'GET', path, summary: path, response: 'file' }, { signal, onLine }).catch(
        (error: unknown) => {
          if (isApiError(error) && [403, 404].includes(error.status)) refusedToken = token;
          else failures++;
        },
      );
    }
    await pause(Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS), signal);
  }
}

/** A browser has six connections to a server for all its tabs, so one tab reads and tells the others. */
function readInOneTab(key: string, path: string, hear: Hear, signal: AbortSignal): void {
  // Plain HTTP has no locks. There, each tab in view reads for itself.
  if (!navigator.locks) return void read(path, hear, signal);
  const tabs = new BroadcastChannel(key);
  tabs.onmessage = ({ data }: MessageEvent<ServerEvent>) => hear(data);
  signal.addEventListener('abort', () => tabs.close());
  const pass: Hear = (event) => {
    if (signal.aborted) return;
    tabs.postMessage(event);
    hear(event);
  };
  navigator.locks.request(key, { signal }, () => read(path, pass, signal)).catch(() => undefined);
}

const streams = new Map<string, { listeners: Set<Hear>; stop: AbortController }>();

/** Listeners with one key share one stream. Returns the function that stops listening. */
export function listenTo(key: string, path: string, listener: Hear): () => void {
  const { listeners, stop } = streams.get(key) ?? { listeners: new Set<Hear>(), stop: new AbortController() };
  if (!streams.has(key)) {
    streams.set(key, { listeners, stop });
    readInOneTab(key, path, (event) => listeners.forEach((hear) => hear(event)), stop.signal);
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    streams.delete(key);
    stop.abort();
  };
}
