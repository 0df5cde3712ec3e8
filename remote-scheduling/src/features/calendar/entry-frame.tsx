import type { CalendarEntry } from '@hearthline/shared-api/events';
import { chakra, Flex, type FlexProps } from '@hearthline/shared-ui';
import { EllipsisVertical } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, useRef } from 'react';
import { Link } from 'react-router-dom';
import { resultsPath } from '../../events/event-paths';
import type { MenuRequest } from './entry-menu';
import { inWords } from './entry-times';

export interface EntryProps {
  entry: CalendarEntry;
  onMenu: (request: MenuRequest) => void;
}

const LINK = { display: 'flex', alignItems: 'center', flex: 1, minWidth: 0, outlineOffset: -2 };

/** An entry is a link to its results, with a menu by right click, by the menu key and by a button. */
export function EntryFrame({ entry, onMenu, children, ...style }: EntryProps & FlexProps) {
  const link = useRef<HTMLAnchorElement>(null);

  function openBelow({ currentTarget }: MouseEvent | KeyboardEvent) {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    onMenu({ entry, at: { x: left, y: bottom }, opener: link.current });
  }

  return (
    <Flex
      w="full"
      onContextMenu={(event) => {
        event.preventDefault();
        onMenu({ entry, at: { x: event.clientX, y: event.clientY }, opener: link.current });
      }}
      onKeyDown={(event) => {
        if (!event.shiftKey || event.key !== 'F10') return;
        event.preventDefault();
        openBelow(event);
      }}
      {...style}
    >
      <Link ref={link} to={resultsPath(entry.EventId, entry.OccurrenceDate)} draggable={false} style={LINK}>
        {children}
      </Link>
      <chakra.button
        type="button"
        aria-haspopup="menu"
        aria-label={`Actions for ${entry.EventName}, ${inWords(entry.EventSendDate)}`}
        display="grid"
        placeItems="center"
        flexShrink="0"
        borderRadius="sm"
        cursor="pointer"
        outlineOffset="-2px"
        _hover={{ bg: 'bg.muted' }}
        onClick={openBelow}
      >
        <EllipsisVertical size={16} aria-hidden />
      </chakra.button>
    </Flex>
  );
}
