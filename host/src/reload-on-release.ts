// Only development builds contain this: it reloads the page when a rebuild has gone live.
import { isEmbedded } from '@hearthline/shared-auth';
import { releaseStore } from './release/release-store';
import { fetchRelease } from './release/resolve-release';

const timer = setInterval(async () => {
  // There is no answer while the server restarts.
  const live = isEmbedded() ? undefined : await fetchRelease();
  if (!live || live.id === releaseStore.getState().release.id) return;
  clearInterval(timer);
  location.reload();
}, 500);
