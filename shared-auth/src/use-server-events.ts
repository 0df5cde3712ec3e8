import { useEffect, useEffectEvent } from 'react';
import { type Hear, isQuietStart, listenTo } from './server-events';
import { scopeOf } from './session-store';
import { useActiveSession } from './use-active-session';

/**
 * Hears a stream of server-sent events while the tab is in view, since a hidden one may be frozen. A `ready`
 * event means that others may have been missed. The first is left out when the server says that none were.
 */
export function useServerEvents(path: string | undefined, onEvent: Hear): void {
  const scope = scopeOf(useActiveSession().user);
  const hear = useEffectEvent(onEvent);

  useEffect(() => {
    if (!path) return;
    let stop: (() => void) | undefined;
    let hasHeard = false;
    const listener: Hear = (event) => {
      if (hasHeard || !isQuietStart(event)) hear(event);
      hasHeard = true;
    };
    const follow = () => {
      stop?.();
      stop = document.hidden ? undefined : listenTo(`hearthline ${scope} ${path}`, path, listener);
    };
    const onVisibility = () => {
      follow();
      if (stop) hear({ name: 'ready', data: {} });
    };
    follow();
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      document.removeEventListener('visibilitychange', onVisibility);
      stop?.();
    };
  }, [path, scope]);
}
