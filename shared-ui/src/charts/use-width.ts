import { useCallback, useState } from 'react';

/** An element's width in pixels, kept current, and the ref that measures it. */
export function useWidth(atFirst: number) {
  const [width, setWidth] = useState(atFirst);
  const measure = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const read = () => setWidth((before) => element.clientWidth || before);
    read();
    const observer = new ResizeObserver(read);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [width, measure] as const;
}
