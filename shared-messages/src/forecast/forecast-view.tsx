import { Box, type BoxProps, Notice, Text } from '@hearthline/shared-ui';
import { headlineOf, pauseWarning, remarksOn, senderWarnings } from './forecast-words';
import { HeldPeople, type QuietHoursChoice } from './held-people';
import { LeftOut } from './left-out';
import type { ForecastState } from './use-forecast';

interface ForecastViewProps extends BoxProps {
  state: ForecastState;
  isEmergency: boolean;
  quietHours?: QuietHoursChoice;
}

export function ForecastView({ state, isEmergency, quietHours, ...rest }: ForecastViewProps) {
  const { forecast, problem, isStale } = state;
  const warnings = forecast ? [...senderWarnings(forecast), pauseWarning(forecast, isEmergency)] : [];
  const waiting = isStale ? 'Working out who will get this…' : 'Choose who gets this message, and how.';
  return (
    <Box role="group" aria-label="Forecast" textStyle="sm" color="fg.muted" minW="0" {...rest}>
      <div role="status" aria-busy={isStale}>
        {forecast ? (
          <>
            <Text
              fontWeight="semibold"
              color={isStale ? undefined : forecast.People || forecast.OnDemand ? 'fg' : 'fg.error'}
            >
              {headlineOf(forecast)}
            </Text>
            <Text>{remarksOn(forecast).join(' ')}</Text>
          </>
        ) : (
          (problem ?? waiting)
        )}
      </div>
      {forecast && <LeftOut forecast={forecast} />}
      {forecast && <HeldPeople forecast={forecast} choice={isEmergency ? undefined : quietHours} />}
      {warnings.filter(Boolean).map((warning) => (
        <Notice key={warning} status="warning" mt="2">
          {warning}
        </Notice>
      ))}
    </Box>
  );
}
