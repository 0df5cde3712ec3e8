import { Dialog as Base, CloseButton, Portal } from '@chakra-ui/react';
import { type ReactNode, useRef, useState } from 'react';
import { useInheritedOpener } from './use-inherited-opener';

interface DialogProps {
  open: boolean;
  /** Called for Escape and the close button. A click beside the dialog does nothing, so it loses no work. */
  onClose: () => void;
  title: string;
  description?: ReactNode;
  /** The buttons, with the primary one last. */
  footer?: ReactNode;
  /** From `lg` up, the dialog fills a phone's screen. */
  size?: 'sm' | 'md' | 'lg' | 'xl';
  /** An alert dialog starts on its footer's first button, which should be the harmless one. */
  role?: 'dialog' | 'alertdialog';
  initialFocus?: () => HTMLElement | null;
  children?: ReactNode;
}

export function Dialog({
  open,
  onClose,
  title,
  description,
  footer,
  size = 'md',
  role,
  initialFocus,
  children,
}: DialogProps) {
  const fillsPhone = size === 'lg' || size === 'xl';
  const inheritedOpener = useInheritedOpener(open);
  const buttons = useRef<HTMLDivElement>(null);
  const firstButton = () => buttons.current?.querySelector('button') ?? null;
  // One that has never been open costs its page nothing.
  const [hasOpened, setHasOpened] = useState(open);
  if (open && !hasOpened) setHasOpened(true);
  if (!hasOpened) return null;
  return (
    <Base.Root
      open={open}
      onOpenChange={(change) => change.open || onClose()}
      size={size}
      role={role}
      initialFocusEl={initialFocus ?? (role === 'alertdialog' ? firstButton : undefined)}
      finalFocusEl={inheritedOpener}
      placement="center"
      scrollBehavior="inside"
      closeOnInteractOutside={false}
      lazyMount
      unmountOnExit
    >
      <Portal>
        <Base.Backdrop bg="navy.900/55" />
        <Base.Positioner px={{ base: fillsPhone ? '0' : '4', md: '6' }}>
          <Base.Content
            my="0"
            maxH="calc(100dvh - 3rem)"
            mdDown={fillsPhone ? { h: '100dvh', maxH: '100dvh', maxW: 'full', borderRadius: '0' } : undefined}
          >
            <Base.Header flexDirection="column" gap="0.5" ps={{ base: '4', md: '6' }} pe="14" pt="5" pb="3">
              <Base.Title>{title}</Base.Title>
              {description && <Base.Description>{description}</Base.Description>}
            </Base.Header>
            {children && <Base.Body px={{ base: '4', md: '6' }}>{children}</Base.Body>}
            {footer && (
              <Base.Footer
                ref={buttons}
                px={{ base: '4', md: '6' }}
                py="4"
                flexWrap="wrap"
                borderTopWidth={children ? '1px' : '0'}
              >
                {footer}
              </Base.Footer>
            )}
            <Base.CloseTrigger asChild top="4" insetEnd="3">
              <CloseButton size="sm" />
            </Base.CloseTrigger>
          </Base.Content>
        </Base.Positioner>
      </Portal>
    </Base.Root>
  );
}
