import { type CalendarEntry, forecastRemoval, stopSeries } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import { chakra, Dialog, DialogButtons, HStack, Text } from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { useState } from 'react';
import { ChoiceGroup } from '../../broadcast/choice-group';
import { willBeKeptBack, withKeptBack } from '../../events/event-words';
import { dayInWords } from './days';
import { dayOf } from './entry-times';
import { useChange } from './use-change';

export function StopSeriesDialog({ entry, onClose }: { entry: CalendarEntry; onClose: () => void }) {
  const change = useChange();
  const day = dayOf(entry.EventSendDate);
  const hasChoice = day > useAccountClock().today();
  // Without a date, the server stops it now.
  const [StopDate, setStopDate] = useState(hasChoice ? day : null);
  const params = { id: entry.EventId };
  const forecast = useApi(
    forecastRemoval,
    { params, query: { stopDate: StopDate ?? undefined } },
    { dedupingInterval: 0 },
  );
  const choices = [
    {
      value: day,
      label: 'From this occurrence',
      hint: `No send begins on or after ${dayInWords(day)}.`,
    },
    { value: null, label: 'From now', hint: 'Nothing more is sent.' },
  ];

  function stop() {
    onClose();
    void change(
      (send) => send(stopSeries, { params, body: { StopDate } }),
      (answer) => withKeptBack('Event successfully stopped', answer),
    );
  }

  return (
    <Dialog
      open
      onClose={onClose}
      role="alertdialog"
      size="sm"
      title="Stop this series?"
      description={`“${entry.EventName}” will ${hasChoice ? 'end' : 'send nothing more'}. What it has sent stays in the calendar and in reports. ${forecast.isLoading ? '' : willBeKeptBack(forecast.data?.KeptBack)}`}
      footer={
        <DialogButtons onCancel={onClose} colorPalette="red" onClick={stop}>
          Stop series
        </DialogButtons>
      }
    >
      {hasChoice && (
        <ChoiceGroup legend="Stop it">
          {choices.map(({ value, label, hint }) => (
            <HStack as="label" key={label} gap="3" py="1.5" cursor="pointer">
              <chakra.input
                type="radio"
                name="stop-from"
                boxSize="4"
                accentColor="brand.600"
                checked={StopDate === value}
                onChange={() => setStopDate(value)}
              />
              <span>
                {label}{' '}
                <Text as="span" display="block" color="fg.muted">
                  {hint}
                </Text>
              </span>
            </HStack>
          ))}
        </ChoiceGroup>
      )}
    </Dialog>
  );
}
