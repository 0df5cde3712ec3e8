import type { SmsConversation } from '@hearthline/shared-api/inbox';
import { IconButton, Menu, Portal } from '@hearthline/shared-ui';
import { EllipsisVertical } from 'lucide-react';
import { conversationName } from './conversation-name';
import type { Mark } from './use-conversations';

interface ConversationMenuProps {
  conversation: SmsConversation;
  mark: Mark;
  tabIndex?: number;
}

export function ConversationMenu({ conversation, mark, tabIndex }: ConversationMenuProps) {
  return (
    <Menu.Root
      lazyMount
      unmountOnExit
      positioning={{ placement: 'bottom-end' }}
      onSelect={() => mark(conversation, !conversation.IsRead)}
    >
      <Menu.Trigger asChild>
        <IconButton
          variant="ghost"
          size="sm"
          tabIndex={tabIndex}
          aria-label={`Actions for ${conversationName(conversation)}`}
        >
          <EllipsisVertical />
        </IconButton>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            <Menu.Item value="mark">{conversation.IsRead ? 'Mark as unread' : 'Mark as read'}</Menu.Item>
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
