import {
  type EventForm,
  goesNow,
  isDate,
  isSeries,
  isSurvey,
  RadioRow,
  weeklyOn,
} from '@hearthline/shared-messages';
import { Checkbox, Notice, Section, Stack } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { TimeFields } from '../../../events/time-fields';
import { NextDates } from '../recurrence/next-dates';
import { RecurrenceEditor } from '../recurrence/recurrence-editor';
import { EmergencyChoice } from './emergency-choice';

const SEND_MODES = [
  ['Once', 'Once'],
  ['Schedule', 'More than once'],
] as const;

export function WhenSection({ form }: { form: EventForm }) {
  const { values, change, problems, stored } = form;
  const time = useAccountTime();
  const isOccurrence = Boolean(form.date);
  const wasSeries = !isOccurrence && Boolean(stored?.RRule);
  const stopDate = wasSeries && stored?.StopDateLocal;
  const startDate = isDate(values.StartDate) ? values.StartDate : time.today();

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
            onChange={(SendMode) =>
              change({ SendMode, ...(!values.hasOwnRule && { RRule: weeklyOn(startDate) }) })
            }
          />
        )}
        {!isOccurrence && !values.IsEmergency && !isSeries(values) && (
          <Checkbox checked={values.SendNow} onChange={(SendNow) => change({ SendNow })}>
            Send it now, with a minute to cancel
          </Checkbox>
        )}
        {!goesNow(values) && <TimeFields form={form} />}
        {isSeries(values) && (
          <RecurrenceEditor
            value={values.RRule}
            onChange={(RRule) => change({ RRule, hasOwnRule: true })}
            startDate={startDate}
            error={problems.RRule}
          >
            <NextDates form={form} />
          </RecurrenceEditor>
        )}
        {!isOccurrence && !wasSeries && !isSurvey(values) && <EmergencyChoice form={form} />}
      </Stack>
    </Section>
  );
}
