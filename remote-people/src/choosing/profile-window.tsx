import type { Profile } from '@hearthline/shared-api/people';
import { Box, LoadError } from '@hearthline/shared-ui';
import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { List, type RowComponentProps, useListRef } from 'react-window';
import { useProfilePages } from './use-profile-pages';

const ROW_HEIGHT = 50;

export interface ProfileRow {
  id: string;
  /** Undefined while it loads, and null when it has been deleted. */
  profile: Profile | null | undefined;
  /** For the row's one control: the list is a single tab stop, and the arrow keys move within it. */
  tabIndex: number;
}

interface ProfileWindowProps {
  label: string;
  ids: string[];
  /** A shorter list takes only the room that it needs. */
  height: number;
  children: (row: ProfileRow) => ReactNode;
}

function Row({
  index,
  style,
  ariaAttributes,
  draw,
  onFocus,
}: RowComponentProps<{ draw: (index: number) => ReactNode; onFocus: (index: number) => void }>) {
  return (
    <Box
      {...ariaAttributes}
      style={style}
      data-row={index}
      borderBottomWidth="1px"
      onFocus={() => onFocus(index)}
    >
      {draw(index)}
    </Box>
  );
}

/** A list of any length, of which only the rows in view are loaded and drawn. */
export function ProfileWindow({ label, ids, height, children }: ProfileWindowProps) {
  const list = useListRef(null);
  const [{ startIndex, stopIndex }, setDrawn] = useState({ startIndex: 0, stopIndex: 0 });
  const noteDrawn = useCallback(
    (_visible: unknown, drawn: { startIndex: number; stopIndex: number }) => setDrawn(drawn),
    [],
  );
  const [active, setActive] = useState(0);
  const awaitedRow = useRef<number>(undefined);
  const { profiles, failed } = useProfilePages(ids, startIndex, stopIndex);
  const tabStop = Math.min(Math.max(active, startIndex), stopIndex, ids.length - 1);

  // A far row can take the focus only once it is drawn.
  useEffect(() => {
    const control = list.current?.element?.querySelector<HTMLElement>(
      `[data-row="${awaitedRow.current}"] [tabindex]`,
    );
    if (!control) return;
    awaitedRow.current = undefined;
    control.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent) {
    const page = Math.floor(height / ROW_HEIGHT);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: ids.length,
      Home: -ids.length,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    const index = Math.min(Math.max(tabStop + step, 0), ids.length - 1);
    awaitedRow.current = index === active ? undefined : index;
    setActive(index);
    list.current?.scrollToRow({ index });
  }

  function draw(index: number) {
    const id = ids[index] ?? '';
    return children({ id, profile: profiles.get(id), tabIndex: index === tabStop ? 0 : -1 });
  }

  return (
    <>
      {failed && <LoadError error={failed.error} onRetry={failed.mutate} />}
      <List
        aria-label={label}
        listRef={list}
        style={{ height: Math.min(height, ids.length * ROW_HEIGHT), flex: 'none' }}
        defaultHeight={height}
        rowCount={ids.length}
        rowHeight={ROW_HEIGHT}
        rowComponent={Row}
        rowProps={{ draw, onFocus: setActive }}
        onRowsRendered={noteDrawn}
        onKeyDown={onKeyDown}
      />
    </>
  );
}
