import type { SlotProps } from '@hearthline/platform';
import { formatPhone } from '@hearthline/shared-api';
import { listProfileMessages, streamInboxEvents } from '@hearthline/shared-api/inbox';
import { useApi, useServerEvents } from '@hearthline/shared-auth';
import { Button, EmptyState, Flex, HStack, Text } from '@hearthline/shared-ui';
import { MessagesSquare } from 'lucide-react';
import { Link } from 'react-router-dom';
import { MessageBubble } from '../../messages/message-bubble';
import { MessageLog } from '../../messages/message-log';
import { LIVE, useGrowingPage } from '../../messages/use-growing-page';

export default function ProfileMessagesTab({ profileId }: SlotProps['profile-tab@1']) {
  return <ProfileMessages key={profileId} profileId={profileId} />;
}

function ProfileMessages({ profileId }: { profileId: string }) {
  const { query, showMore } = useGrowingPage();
  const load = useApi(listProfileMessages, { params: { profileId }, query }, LIVE);
  useServerEvents(streamInboxEvents.path, () => void load.mutate());
  const { data } = load;
  const number = formatPhone(data?.ProfileNumber ?? '');

  return (
    <Flex layerStyle="surface" direction="column" maxH="70dvh" overflow="hidden">
      {data?.Messages.length === 0 ? (
        <EmptyState
          icon={MessagesSquare}
          title="No texts to show"
          description={
            number ? `Texts to and from ${number} show here.` : 'This profile has no phone number.'
          }
        />
      ) : (
        <>
          <HStack justify="space-between" wrap="wrap" px="4" py="3" borderBottomWidth="1px">
            <Text textStyle="sm" color="fg.muted">
              This person’s texts, at {number ? `${number} and ` : ''}any earlier number
            </Text>
            {data?.ConversationId && (
              <Button asChild size="sm" variant="outline">
                <Link to={`/smsinbox?conversation=${data.ConversationId}`}>Open in the inbox</Link>
              </Button>
            )}
          </HStack>
          <MessageLog load={load} onEarlier={showMore}>
            {data?.Messages.toReversed().map((message) => (
              <MessageBubble key={message.MessageId} message={message} />
            ))}
          </MessageLog>
        </>
      )}
    </Flex>
  );
}
