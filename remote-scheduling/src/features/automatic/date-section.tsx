import { type AutomaticDate, COMPLIANCE_DAYS_BEFORE, isLifeDate } from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';
import { type EventForm, isReminder, TextBox } from '@hearthline/shared-messages';
import {
  Checkbox,
  FieldFrame,
  Fieldset,
  Flex,
  Grid,
  Section,
  Select,
  TimeInput,
} from '@hearthline/shared-ui';
import { labeledDates, labelOf } from './watched-dates';

const NAME_LENGTH = 50;

export function DateSection({ form: { values, change, problems, stored } }: { form: EventForm }) {
  const storedDate = stored?.AutomaticDate;
  const { info } = useActiveSession();
  const { AutomaticDate: date, DaysBefore, Name } = values;
  const options = labeledDates(info);
  if (storedDate && !options.some(({ value }) => value === storedDate))
    options.push({ value: storedDate, label: labelOf(storedDate, info) });

  const nameFor = (one: AutomaticDate | null) =>
    one ? `${labelOf(one, info)} ${isLifeDate(one) ? 'greeting' : 'reminder'}`.slice(0, NAME_LENGTH) : '';
  // The name follows the date until somebody writes their own.
  const choose = (next: AutomaticDate | null) =>
    change({
      AutomaticDate: next,
      EventType: next && !isLifeDate(next) ? 'compliance' : 'lifedate',
      Name: !Name || Name === nameFor(date) ? nameFor(next) : Name,
    });
  const setReminder = (days: number, isOn: boolean) =>
    change({
      DaysBefore: COMPLIANCE_DAYS_BEFORE.filter((one) => (one === days ? isOn : DaysBefore.includes(one))),
    });

  return (
    <Section title="When">
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }} gap="4">
        <FieldFrame
          label="Event Type"
          required
          error={problems.AutomaticDate}
          hint="A date on each person’s profile."
        >
          {(aria) => (
            <Select
              {...aria}
              options={options}
              placeholder="Choose a date"
              value={date ?? ''}
              onChange={({ target }) => choose((target.value as AutomaticDate) || null)}
            />
          )}
        </FieldFrame>
        <TimeInput
          label="Send Time"
          required
          hint="In the account’s time zone."
          error={problems.SendTime}
          value={values.SendTime}
          onChange={(SendTime) => change({ SendTime })}
          onInvalid={(SendTime) => change({ SendTime })}
        />
        {isReminder(values) && (
          <Fieldset.Root gridColumn="1 / -1" invalid={Boolean(problems.DaysBefore)} spaceY="1.5">
            <Fieldset.Legend>Reminders</Fieldset.Legend>
            <Flex gapX="6" gapY="2" wrap="wrap">
              {COMPLIANCE_DAYS_BEFORE.map((days) => (
                <Checkbox
                  key={days}
                  checked={DaysBefore.includes(days)}
                  onChange={(isOn) => setReminder(days, isOn)}
                >
                  {days ? `${days} days before` : 'Due Date'}
                </Checkbox>
              ))}
            </Flex>
            <Fieldset.ErrorText>{problems.DaysBefore}</Fieldset.ErrorText>
          </Fieldset.Root>
        )}
        <TextBox
          label="Name"
          required
          hint="Only staff see it."
          maxLength={NAME_LENGTH}
          value={Name}
          error={problems.Name}
          onChange={(next) => change({ Name: next })}
        />
      </Grid>
    </Section>
  );
}
