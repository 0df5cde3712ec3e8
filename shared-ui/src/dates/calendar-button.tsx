import { IconButton, Popover, Portal, useBreakpointValue } from '@chakra-ui/react';
import { CalendarDays } from 'lucide-react';
import { type ComponentType, useRef, useState } from 'react';
import { toast } from '../feedback/toasts';
import type { CalendarProps } from './calendar';

interface CalendarButtonProps extends Omit<CalendarProps, 'months'> {
  label: string;
  singleMonth?: boolean;
  disabled?: boolean;
}

/** The calendar is heavy and most dates are typed, so it is fetched when first asked for. */
export function CalendarButton({ label, singleMonth, disabled, onPick, ...calendar }: CalendarButtonProps) {
  const [Calendar, setCalendar] = useState<ComponentType<CalendarProps>>();
  const [isOpen, setOpen] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  const isWide = useBreakpointValue({ base: false, md: true }, { ssr: false });

  function open() {
    import(/* webpackChunkName: "calendar" */ './calendar').then(
      (loaded) => {
        setCalendar(() => loaded.Calendar);
        setOpen(true);
      },
      () => toast.error('The calendar could not be loaded. Type the date, or try again.'),
    );
  }

  return (
    <Popover.Root
      open={isOpen}
      onOpenChange={(change) => (change.open ? open() : setOpen(false))}
      initialFocusEl={() => content.current?.querySelector<HTMLElement>('td [data-focus]') ?? null}
      positioning={{ placement: 'bottom-end' }}
      lazyMount
      unmountOnExit
    >
      <Popover.Trigger asChild>
        <IconButton
          aria-label={
            calendar.isRange ? 'Choose from a calendar: first and last day' : 'Choose from a calendar'
          }
          disabled={disabled}
          variant="ghost"
          size="xs"
          color="fg.muted"
          position="absolute"
          insetEnd="1"
        >
          <CalendarDays aria-hidden />
        </IconButton>
      </Popover.Trigger>
      <Portal>
        <Popover.Positioner>
          <Popover.Content
            ref={content}
            aria-label={`Calendar for ${label}`}
            w="auto"
            p="3"
            borderWidth="1px"
          >
            {Calendar && (
              <Calendar
                {...calendar}
                months={isWide && !singleMonth ? 2 : 1}
                onPick={(days) => {
                  setOpen(false);
                  onPick(days);
                }}
              />
            )}
          </Popover.Content>
        </Popover.Positioner>
      </Portal>
    </Popover.Root>
  );
}
