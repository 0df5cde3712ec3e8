import { isAutomatic } from '@hearthline/shared-api/events';
import { Checkbox, DateInput, Notice, Section, SimpleGrid, Stack, TimeInput } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { RecurrenceEditor } from '../recurrence/recurrence-editor';
import { goesNow, isDate, isSeries, isSurvey, isTime, type StepProps, weeklyOn } from '../event-values';
import { EmergencyChoice } from './emergency-choice';
import { RadioRow } from './radio-row';

const SEND_MODES = [
  ['Once', 'Once'],
  ['Schedule', 'More than once'],
] as const;

export function WhenSection(props: StepProps) {
  const { values, change, problems, original } = props;
  const time = useAccountTime();
  const today = time.today();
  const isOccurrence = Boolean(original?.date);
  const seriesStart = !isOccurrence && original?.event.RRule ? original.event.StartDate : undefined;
  const stopDate = seriesStart && original?.event.StopDateLocal;
  const startDate = isDate(values.StartDate) ? values.StartDate : today;
  const ruleFrom = (date: string) => (values.hasOwnRule || !isDate(date) ? {} : { RRule: weeklyOn(date) });
  const setDate = (StartDate: string) => change({ StartDate, ...ruleFrom(StartDate) });
  const setTime = (SendTime: string) => change({ SendTime });

  return (
    <Section title="When">
      <Stack gap="4">
        {stopDate && (
          <Notice status="warning" title={`This series is stopped from ${time.formatDate(stopDate)}.`}>
            <Checkbox mt="2" checked={values.startsAgain} onChange={(startsAgain) => change({ startsAgain })}>
              Start it again when I save
            </Checkbox>
          </Notice>
        )}
        {!isOccurrence && !values.IsEmergency && (
          <RadioRow
            legend="Send"
            options={SEND_MODES}
            value={values.SendMode}
            onChange={(SendMode) => change({ SendMode, ...ruleFrom(startDate) })}
          />
        )}
        {!isOccurrence && !values.IsEmergency && !isSeries(values) && (
          <Checkbox checked={values.SendNow} onChange={(SendNow) => change({ SendNow })}>
            Send it now, with a minute to cancel
          </Checkbox>
        )}
        {!goesNow(values) && (
          <SimpleGrid minChildWidth="10rem" gap="3">
            <DateInput
              label={isSeries(values) ? 'Start Date' : 'Date'}
              required
              min={seriesStart && seriesStart < today ? seriesStart : today}
              disabled={isAutomatic(values.EventType)}
              value={values.StartDate}
              onChange={setDate}
              onInvalid={setDate}
              error={problems.StartDate}
            />
            <TimeInput
              label="Time"
              required
              hint={`${time.zone.replaceAll('_', ' ')} time`}
              value={values.SendTime}
              onChange={setTime}
              onInvalid={setTime}
              error={problems.SendTime}
            />
          </SimpleGrid>
        )}
        {isSeries(values) && (
          <RecurrenceEditor
            value={values.RRule}
            onChange={(RRule) => change({ RRule, hasOwnRule: true })}
            startDate={startDate}
            sendTime={isTime(values.SendTime) ? values.SendTime : ''}
            error={problems.RRule}
          />
        )}
        {!isOccurrence && !seriesStart && !isSurvey(values) && <EmergencyChoice {...props} />}
      </Stack>
    </Section>
  );
}
