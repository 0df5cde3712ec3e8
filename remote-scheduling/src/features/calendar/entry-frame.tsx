import type { CalendarEntry } from '@hearthline/shared-api/events';
import { EllipsisVertical } from 'lucide-react';
import { type HTMLAttributes, type KeyboardEvent, type MouseEvent, useRef } from 'react';
import { Link } from 'react-router-dom';
import { resultsPath } from '../../events/event-paths';
import './entry.css';
import type { MenuRequest } from './entry-menu';
import { inWords } from './entry-times';

export interface EntryProps {
  entry: CalendarEntry;
  onMenu: (request: MenuRequest) => void;
}

/** An entry is a link to its results, with a menu by right click, by the menu key and by a button. */
export function EntryFrame({
  entry,
  onMenu,
  children,
  className,
  ...look
}: EntryProps & HTMLAttributes<HTMLDivElement>) {
  const link = useRef<HTMLAnchorElement>(null);

  function openBelow({ currentTarget }: MouseEvent | KeyboardEvent) {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    onMenu({ entry, at: { x: left, y: bottom }, opener: link.current });
  }

  return (
    <div
      className={`calendar-entry ${className}`}
      onContextMenu={(event) => {
        event.preventDefault();
        onMenu({ entry, at: { x: event.clientX, y: event.clientY }, opener: link.current });
      }}
      onKeyDown={(event) => {
        if (!event.shiftKey || event.key !== 'F10') return;
        event.preventDefault();
        openBelow(event);
      }}
      {...look}
    >
      <Link ref={link} to={resultsPath(entry.EventId, entry.OccurrenceDate)} draggable={false}>
        {children}
      </Link>
      <button
        type="button"
        aria-haspopup="menu"
        aria-label={`Actions for ${entry.EventName}, ${inWords(entry.EventSendDate)}`}
        onClick={openBelow}
      >
        <EllipsisVertical size={16} aria-hidden />
      </button>
    </div>
  );
}
