import { useEffect, useState } from 'react';
import { useRelease } from './release-store';
import { fetchRelease } from './resolve-release';

const CHECK_EVERY_MS = 5 * 60_000;

/** Whether a reload would bring another release, until the user dismisses that one. */
export function useNewerRelease(): { isReady: boolean; dismiss(): void } {
  const { id } = useRelease();
  const [latest, setLatest] = useState(id);
  const [dismissed, setDismissed] = useState<string>();

  useEffect(() => {
    async function check() {
      const release = document.hidden ? undefined : await fetchRelease();
      if (release) setLatest(release.id);
    }
    const timer = setInterval(check, CHECK_EVERY_MS);
    document.addEventListener('visibilitychange', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, []);

  return { isReady: latest !== id && latest !== dismissed, dismiss: () => setDismissed(latest) };
}
