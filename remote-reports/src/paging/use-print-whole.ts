import { toast } from '@hearthline/shared-ui';
import { useEffect, useRef, useState } from 'react';

/**
 * Prints all of a list of which the screen has one page. While `whole` is set, show it in that page's place.
 * `readWhole` is absent when the page is all there is.
 */
export function usePrintWhole<Whole>(readWhole: (() => Promise<Whole>) | undefined) {
  const [whole, setWhole] = useState<Whole>();
  const [isLoading, setIsLoading] = useState(false);

  async function start() {
    if (!readWhole) return print();
    if (isLoading) return;
    setIsLoading(true);
    await readWhole().then(setWhole, (error: unknown) => void toast.error(error));
    setIsLoading(false);
  }

  useEffect(() => {
    if (!whole) return;
    const forget = () => setWhole(undefined);
    addEventListener('afterprint', forget);
    print();
    return () => removeEventListener('afterprint', forget);
  }, [whole]);

  const latest = useRef(start);
  useEffect(() => void (latest.current = start));
  const isPartial = Boolean(readWhole);
  useEffect(() => {
    if (!isPartial) return;
    function onKey(event: KeyboardEvent) {
      if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void latest.current();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [isPartial]);

  return { whole, isLoading, start };
}
