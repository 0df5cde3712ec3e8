import type { LifecycleProps, Lifecycles } from '@hearthline/platform';
import { useEffect, useEffectEvent, useId, useRef, useState } from 'react';

interface ParcelProps {
  lifecycles: Lifecycles;
  /** Makes the providers of the page's root. They call `fail` with what the page throws. */
  providers(fail: (error: unknown) => void): LifecycleProps['Providers'];
}

/** Keeps a page mounted through its single-spa lifecycles. Its failure is thrown here, as if it were a child. */
export function Parcel({ lifecycles, providers }: ParcelProps) {
  const name = useId();
  const place = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const makeProviders = useEffectEvent(providers);

  useEffect(() => {
    if (!place.current) return;
    const fail = (error: unknown) => setFailure({ error });
    const props = { name, domElement: place.current, Providers: makeProviders(fail) };
    const mounted = lifecycles.bootstrap(props).then(() => lifecycles.mount(props));
    mounted.catch(fail);
    return () => void mounted.then(() => lifecycles.unmount(props)).catch(fail);
  }, [lifecycles, name]);

  if (failure) throw failure.error;
  return <div ref={place} style={{ display: 'contents' }} />;
}
