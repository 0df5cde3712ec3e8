import { Box, Flex } from '@hearthline/shared-ui';
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';

const MIN_PIXELS = 455;
const DEFAULT_PERCENT = 35;
const MAX_PERCENT = 80;
const STEPS: Record<string, number> = { ArrowLeft: -3, ArrowRight: 3, Home: -100, End: 100 };

/** Below this breakpoint there is no room for a thread beside the narrowest list. */
export const TWO_PANES = 'xl';

/** The list and the thread with a divider to drag, or on a narrow screen one of them. */
export function Panes({ list, thread, isOpen }: { list: ReactNode; thread: ReactNode; isOpen: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const listId = useId();
  const [wanted, setWanted] = useState(DEFAULT_PERCENT);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const least = width > 0 ? (MIN_PIXELS / width) * 100 : 0;
  const within = (percent: number) => Math.min(Math.max(percent, least), MAX_PERCENT);
  const percent = within(wanted);

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    setWanted(within(percent + step));
  }

  return (
    <Flex ref={frame} layerStyle="surface" flex="1" minH="0" overflow="hidden">
      <Flex
        id={listId}
        direction="column"
        flexShrink="0"
        w={{ base: 'full', [TWO_PANES]: 'var(--list-width)' }}
        style={{ '--list-width': `max(${MIN_PIXELS}px, ${percent}%)` } as object}
        hideBelow={isOpen ? TWO_PANES : undefined}
      >
        {list}
      </Flex>
      <Box
        role="separator"
        aria-orientation="vertical"
        aria-label="Width of the list"
        aria-controls={listId}
        aria-valuemin={Math.round(within(0))}
        aria-valuemax={MAX_PERCENT}
        aria-valuenow={Math.round(percent)}
        tabIndex={0}
        hideBelow={TWO_PANES}
        position="relative"
        zIndex="1"
        flex="0 0 1px"
        bg="border"
        cursor="col-resize"
        touchAction="none"
        userSelect="none"
        _before={{ content: '""', position: 'absolute', insetY: '0', left: '-2px', w: '3' }}
        _after={{
          content: '""',
          position: 'absolute',
          top: '50%',
          left: '-2px',
          w: '5px',
          h: '8',
          mt: '-4',
          borderRadius: 'full',
          bg: 'border.emphasized',
        }}
        _hover={{ bg: 'brand.600' }}
        onKeyDown={onKeyDown}
        onDoubleClick={() => setWanted(DEFAULT_PERCENT)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientX }) => {
          if (!frame.current || !currentTarget.hasPointerCapture(pointerId)) return;
          setWanted(within(((clientX - frame.current.getBoundingClientRect().left) / width) * 100));
        }}
      />
      <Flex flex="1" minW="0" justify="center" hideBelow={isOpen ? undefined : TWO_PANES}>
        {thread}
      </Flex>
    </Flex>
  );
}
