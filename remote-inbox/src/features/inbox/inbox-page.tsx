import { formatPhone } from '@hearthline/shared-api';
import { useActiveSession, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  Center,
  EmptyState,
  LoadError,
  Page,
  Skeleton,
  Spinner,
  Stack,
  useUnsavedChangesGuard,
} from '@hearthline/shared-ui';
import { Inbox, MessagesSquare, SearchX } from 'lucide-react';
import { useCallback, useDeferredValue, useLayoutEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { ConversationList } from './conversation-list';
import { ConversationRow } from './conversation-row';
import { FILTER_BAR_HEIGHT, FilterBar } from './filter-bar';
import { Panes, TWO_PANES } from './panes';
import { Thread } from './thread';
import { type Mark, useConversations } from './use-conversations';
import { useFilters } from './use-filters';
import { useOutbox } from './use-outbox';

export default function InboxPage() {
  const { PhoneNumber } = useActiveSession().info.AccountDetail;
  const filters = useFilters();
  const { openId, addressOf } = filters;
  const { load, conversations, total, showMore, open, single, mark } = useConversations(filters);
  const outbox = useOutbox();
  useUnsavedChangesGuard(outbox.unsentIds.length > 0, 'Unsent reply');
  // The conversations come first, and their filters right after, in room that is kept for them.
  const isDrawn = useDeferredValue(true, filters.isActive);
  const line = PhoneNumber ? formatPhone(PhoneNumber) : 'your community';

  // It stays the same function, so that a row is drawn again only when it has changed.
  const latestMark = useRef<Mark>(mark);
  useLayoutEffect(() => {
    latestMark.current = (conversation, isRead) => {
      mark(conversation, isRead);
      if (!isRead && conversation.ConversationId === openId) filters.change({ conversation: null });
    };
  });
  const markOrClose = useCallback<Mark>((...given) => latestMark.current(...given), []);
  const permittedMark = usePermission('Inbox:Update') ? markOrClose : undefined;

  function list() {
    if (!conversations)
      return (
        <Stack p="4" gap="4" aria-busy>
          {[0, 1, 2, 3, 4].map((key) => (
            <Skeleton key={key} h="12" />
          ))}
        </Stack>
      );
    if (conversations.length === 0)
      return filters.isActive ? (
        <EmptyState
          icon={SearchX}
          title="No conversations match"
          description="Try other words, or fewer filters."
        />
      ) : (
        <EmptyState
          icon={Inbox}
          title="No conversations yet"
          description={`When someone answers a broadcast or texts ${line}, it shows here.`}
        />
      );
    return (
      <ConversationList
        key={JSON.stringify(filters.query)}
        conversations={conversations}
        total={total ?? 0}
        openId={openId}
        onMore={load.isLoading ? undefined : showMore}
      >
        {(conversation, tabIndex) => {
          const id = conversation.ConversationId;
          return (
            <ConversationRow
              conversation={conversation}
              to={addressOf(id)}
              isOpen={id === openId}
              isUnsent={id !== openId && outbox.unsentIds.includes(id)}
              tabIndex={tabIndex}
              mark={permittedMark}
            />
          );
        }}
      </ConversationList>
    );
  }

  function placeholder() {
    if (openId === undefined)
      return (
        <EmptyState
          icon={MessagesSquare}
          title="Choose a conversation"
          description="Its texts show here, and you can answer them."
        />
      );
    if (!single.error) return <Spinner color="fg.muted" />;
    if (single.error.status !== 404) return <LoadError error={single.error} onRetry={single.mutate} />;
    return (
      <EmptyState
        title="This conversation was not found"
        action={
          <Button asChild variant="outline">
            <Link to={addressOf()}>Back to conversations</Link>
          </Button>
        }
      />
    );
  }

  return (
    <Page
      title="SMS Inbox"
      purpose={`Read and answer the texts sent to ${line}.`}
      load={load}
      fill
      actions={
        <Button asChild variant="outline" size="sm" hideBelow={openId === undefined ? undefined : TWO_PANES}>
          <Link to="/likely-opt-outs">Likely Opt-Outs</Link>
        </Button>
      }
    >
      <Panes
        isOpen={openId !== undefined}
        list={
          <>
            {isDrawn ? (
              <FilterBar filters={filters} total={total} />
            ) : (
              <div style={{ height: FILTER_BAR_HEIGHT }} />
            )}
            {list()}
          </>
        }
        thread={
          open ? (
            <Thread
              key={open.ConversationId}
              conversation={open}
              outbox={outbox.for(open)}
              mark={permittedMark}
              back={addressOf()}
            />
          ) : (
            <Center flex="1">{isDrawn && placeholder()}</Center>
          )
        }
      />
    </Page>
  );
}
