import { formatPhone } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  Center,
  EmptyState,
  Flex,
  LoadError,
  Page,
  Spinner,
  useUnsavedChangesGuard,
} from '@hearthline/shared-ui';
import { Inbox, MessagesSquare } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ConversationList } from './conversation-list';
import { Thread } from './thread';
import { useConversations } from './use-conversations';
import { useOutbox } from './use-outbox';

export default function InboxPage() {
  const { PhoneNumber } = useActiveSession().info.AccountDetail;
  const { load, conversations, showMore, openId, open, single } = useConversations();
  const outbox = useOutbox();
  useUnsavedChangesGuard(outbox.unsentIds.length > 0, 'Unsent reply');
  const isOpen = openId !== undefined;
  const line = PhoneNumber ? formatPhone(PhoneNumber) : 'your community';

  function placeholder() {
    if (!isOpen)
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
            <Link to="/smsinbox">Back to conversations</Link>
          </Button>
        }
      />
    );
  }

  return (
    <Page title="SMS Inbox" purpose={`Read and answer the texts sent to ${line}.`} load={load} fill>
      {conversations?.length === 0 && !isOpen ? (
        <Box layerStyle="surface">
          <EmptyState
            icon={Inbox}
            title="No conversations yet"
            description={`When someone answers a broadcast or texts ${line}, it shows here.`}
          />
        </Box>
      ) : (
        <Flex layerStyle="surface" flex="1" minH="0" overflow="hidden">
          <Box
            w={{ base: 'full', md: '35%' }}
            flexShrink="0"
            overflowY="auto"
            borderEndWidth={{ md: '1px' }}
            hideBelow={isOpen ? 'md' : undefined}
          >
            <ConversationList
              conversations={conversations}
              openId={openId}
              unsentIds={outbox.unsentIds}
              onMore={showMore}
              isLoading={load.isLoading}
            />
          </Box>
          {open ? (
            <Thread key={open.ConversationId} conversation={open} outbox={outbox.for(open)} />
          ) : (
            <Center flex="1" hideBelow={isOpen ? undefined : 'md'}>
              {placeholder()}
            </Center>
          )}
        </Flex>
      )}
    </Page>
  );
}
