import type { Pagination } from '@hearthline/shared-api';
import type { SmsMessage } from '@hearthline/shared-api/inbox';
import { Button, Flex, type Load, LoadError, Skeleton, Stack, useLoadFailure } from '@hearthline/shared-ui';
import { type ReactNode, type Ref, useEffect, useEffectEvent, useRef } from 'react';

interface MessageLogProps {
  load: Load & { data?: { Messages: SmsMessage[]; Pagination: Pagination }; isLoading: boolean };
  onEarlier: (shown: number) => void;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** Messages, oldest on top. Scrolling up to the first loads earlier ones. */
export function MessageLog({ load, onEarlier, ref, children }: MessageLogProps) {
  const failure = useLoadFailure(load);
  const shown = load.data?.Messages.length ?? 0;
  const hasEarlier = shown < (load.data?.Pagination.TotalItems ?? 0);

  const top = useRef<HTMLButtonElement>(null);
  const showEarlier = useEffectEvent(onEarlier);
  useEffect(() => {
    if (!top.current) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) showEarlier(shown);
    });
    observer.observe(top.current);
    return () => observer.disconnect();
  }, [shown, hasEarlier]);

  return (
    // Reversed, the box starts at the newest message and holds its place when earlier ones are added.
    <Flex
      ref={ref}
      role="log"
      aria-label="Messages"
      tabIndex={0}
      direction="column-reverse"
      position="relative"
      flex="1"
      gap="3"
      p="4"
      overflowY="auto"
      bg="bg.subtle"
      _focusVisible={{ outlineOffset: '-2px' }}
    >
      <Stack as="ol" gap="3">
        {children}
      </Stack>
      {!load.data &&
        (failure ? (
          <LoadError error={failure} onRetry={load.mutate} />
        ) : (
          <Skeleton h="14" w="60%" borderRadius="2xl" />
        ))}
      {hasEarlier && (
        <Button
          ref={top}
          variant="outline"
          size="xs"
          alignSelf="center"
          style={{ overflowAnchor: 'none' }}
          loading={load.isLoading}
          onClick={() => onEarlier(shown)}
        >
          Show earlier messages
        </Button>
      )}
    </Flex>
  );
}
