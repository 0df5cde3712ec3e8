import { Box } from '@chakra-ui/react';
import { type ReactNode, useCallback, useState } from 'react';

/** A table too wide for its frame scrolls inside it. Only then is the frame a stop for the keyboard. */
export function TableScroller({ label, children }: { label: string; children: ReactNode }) {
  const [scrolls, setScrolls] = useState(false);
  const measure = useCallback((frame: HTMLElement | null) => {
    if (!frame) return;
    const observer = new ResizeObserver(() => setScrolls(frame.scrollWidth > frame.clientWidth));
    for (const element of [frame, ...frame.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <Box
      ref={measure}
      overflowX="auto"
      outlineOffset="-2px"
      {...(scrolls && { tabIndex: 0, role: 'group', 'aria-label': `${label}, which scrolls sideways` })}
    >
      {children}
    </Box>
  );
}
