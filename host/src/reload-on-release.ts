// Only development builds contain this: it reloads the page when a rebuild has gone live.
import type { Release } from '@hearthline/platform/release';
import { readRelease } from './page-data';

const { id } = readRelease();

const timer = setInterval(async () => {
  const live = await fetch('/release.json')
    .then((response) => (response.ok ? (response.json() as Promise<Release>) : undefined))
    // The server is away while it restarts.
    .catch(() => undefined);
  if (!live || live.id === id) return;
  clearInterval(timer);
  location.reload();
}, 500);
