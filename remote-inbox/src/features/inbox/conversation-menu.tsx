import type { SmsConversation } from '@hearthline/shared-api/inbox';
import { IconButton, Menu, Portal } from '@hearthline/shared-ui';
import { EllipsisVertical } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { conversationName } from './conversation-name';
import type { Mark } from './use-conversations';

interface ConversationMenuProps {
  conversation: SmsConversation;
  mark: Mark;
  tabIndex?: number;
}

/** The menu exists only while it is open: one for each row took longer to draw than the rows. */
export function ConversationMenu({ conversation, mark, tabIndex }: ConversationMenuProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  function close() {
    if (document.activeElement?.closest('[role="menu"]')) button.current?.focus({ preventScroll: true });
    setIsOpen(false);
  }

  return (
    <>
      <IconButton
        ref={button}
        id={id}
        variant="ghost"
        size="sm"
        tabIndex={tabIndex}
        aria-label={`Actions for ${conversationName(conversation)}`}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
          event.preventDefault();
          setIsOpen(true);
        }}
      >
        <EllipsisVertical />
      </IconButton>
      {isOpen && (
        <Menu.Root
          open
          ids={{ trigger: id }}
          defaultHighlightedValue="mark"
          positioning={{ placement: 'bottom-end' }}
          onOpenChange={({ open }) => open || close()}
          onSelect={() => mark(conversation, !conversation.IsRead)}
        >
          <Portal>
            <Menu.Positioner>
              <Menu.Content>
                <Menu.Item value="mark">{conversation.IsRead ? 'Mark as unread' : 'Mark as read'}</Menu.Item>
              </Menu.Content>
            </Menu.Positioner>
          </Portal>
        </Menu.Root>
      )}
    </>
  );
}
