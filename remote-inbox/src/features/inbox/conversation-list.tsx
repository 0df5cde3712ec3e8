import type { SmsConversation } from '@hearthline/shared-api/inbox';
import { Skeleton } from '@hearthline/shared-ui';
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { List, type RowComponentProps, useListRef } from 'react-window';

const ROW_HEIGHT = 66;
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 8,
  PageUp: -8,
  End: Infinity,
  Home: -Infinity,
};

function Row({
  index,
  style,
  ariaAttributes,
  draw,
}: RowComponentProps<{ draw: (index: number) => ReactNode }>) {
  return (
    <div {...ariaAttributes} style={style}>
      {draw(index)}
    </div>
  );
}

interface ConversationListProps {
  conversations: SmsConversation[];
  total: number;
  openId: number | undefined;
  /** Absent while a page is on its way. */
  onMore?: (shown: number) => void;
  children: (conversation: SmsConversation, tabIndex: number) => ReactNode;
}

/** Draws only the rows in view, and asks for more at its end. One row is in the tab order; arrow keys move it. */
export function ConversationList({ conversations, total, openId, onMore, children }: ConversationListProps) {
  const list = useListRef(null);
  const count = conversations.length;
  // The rows out of view come after the first drawing.
  const overscan = useDeferredValue(8, 0);
  const hasMore = count < total;
  const [{ startIndex, stopIndex }, setVisible] = useState({ startIndex: 0, stopIndex: 0 });
  const noteVisible = useCallback((rows: { startIndex: number; stopIndex: number }) => setVisible(rows), []);
  const [activeId, setActiveId] = useState(openId);
  const indexOf = (id?: number) => conversations.findIndex(({ ConversationId }) => ConversationId === id);
  const tabStop = Math.min(Math.max(indexOf(activeId), startIndex), stopIndex, count - 1);

  const isAtEnd = hasMore && onMore !== undefined && stopIndex >= count - 1;
  const askForMore = useEffectEvent((shown: number) => onMore?.(shown));
  useEffect(() => {
    if (isAtEnd) askForMore(count);
  }, [isAtEnd, count]);

  // A far row can take the focus only once it is drawn.
  const awaitedId = useRef<number>(undefined);
  function focusAwaited() {
    const link = list.current?.element?.querySelector<HTMLElement>(
      `[data-conversation="${awaitedId.current}"] a`,
    );
    if (!link) return;
    awaitedId.current = undefined;
    link.focus({ preventScroll: true });
  }
  useEffect(focusAwaited);

  function focusRow(wanted: number) {
    const index = Math.min(Math.max(wanted, 0), count - 1);
    awaitedId.current = conversations[index]?.ConversationId;
    list.current?.scrollToRow({ index });
    focusAwaited();
  }

  // Closing a conversation takes away what had the focus, so its row gets it.
  const lastOpenId = useRef(openId);
  const follow = useEffectEvent(() => {
    const closedId = openId === undefined ? lastOpenId.current : undefined;
    lastOpenId.current = openId;
    if (closedId !== undefined && document.activeElement === document.body) focusRow(indexOf(closedId));
  });
  useEffect(() => follow(), [openId]);

  function move(event: KeyboardEvent, from: number) {
    const step = STEPS[event.key];
    // A row's menu has its own use for these keys.
    if (!step || !(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    focusRow(from + step);
  }

  function draw(index: number) {
    const conversation = conversations[index];
    if (!conversation) return <Skeleton h="10" m="3" />;
    const id = conversation.ConversationId;
    return (
      // Keyed, so that an open menu never passes to the conversation that a new text moves into its place.
      <div
        key={id}
        role="presentation"
        data-conversation={id}
        style={{ height: '100%' }}
        onFocus={() => setActiveId(id)}
        onKeyDown={(event) => move(event, index)}
      >
        {children(conversation, index === tabStop ? 0 : -1)}
      </div>
    );
  }

  return (
    <List
      aria-label="Conversations"
      listRef={list}
      style={{ flex: '1 1 0', minHeight: 0 }}
      defaultHeight={8 * ROW_HEIGHT}
      overscanCount={overscan}
      rowCount={count + Number(hasMore)}
      rowHeight={ROW_HEIGHT}
      rowComponent={Row}
      rowKey={(index) => conversations[index]?.ConversationId ?? 'more'}
      rowProps={{ draw }}
      onRowsRendered={noteVisible}
    />
  );
}
