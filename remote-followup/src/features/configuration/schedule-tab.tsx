import {
  CALL_TYPES,
  REDIAL_LABELS,
  REDIAL_STRATEGIES,
  type RedialStrategy,
} from '@hearthline/shared-api/followup';
import { Box, Flex, Grid, Section, Stack, Text, TextField, useWatch } from '@hearthline/shared-ui';
import { Fragment } from 'react';
import { ReorderableRows } from '../../reordering/reorderable-rows';
import { blankCall } from './configuration-values';
import { Cell, RemoveRow, ROW_STYLE, RowsFooter, useRows } from './rows';
import type { TabProps } from './tab-props';

const REDIALS = REDIAL_STRATEGIES.map((value) => ({ value, label: REDIAL_LABELS[value] }));

const WHAT_IT_DOES: Record<RedialStrategy, string> = {
  NoRedials: 'Does not call again.',
  Nexion: 'Calls again after two hours, then on each of the next two weekdays.',
  NextDay: 'Calls once more, the next day.',
  NextDayNoWeekends: 'Calls once more, on the next weekday.',
  FiveMinutes: 'Calls once more, after five minutes.',
  TwoHourAndNextDay: 'Calls again after two hours, then the next day.',
};

export function ScheduleTab({ form, isEditing, lists }: TabProps) {
  const { rows, cell, add, remove, replace, error } = useRows(form, 'Calls');
  const strategy = useWatch({ control: form.control, name: 'ScheduleStrategy' });
  return (
    <Stack gap="5">
      <Section
        title="Calls"
        description={`Offsets are days after ${strategy === 'EnrollmentDate' ? 'enrollment' : 'discharge'}. Auto calls go at 10:00 AM facility time, and Manual calls are tasks for a nurse. Patients who are already enrolled keep their schedule.`}
      >
        <Box maxW="md" mb="4">
          <TextField control={form.control} name="SurveyCallName" label="Schedule Name" required />
        </Box>
        <ReorderableRows
          rows={rows}
          rowKey={({ key }) => key}
          nameOf={(_, at) => `call ${at + 1}`}
          onReorder={replace}
          readOnly={!isEditing}
          rowStyle={{ ...ROW_STYLE, gridTemplateColumns: { xl: 'auto 1fr' } }}
        >
          {(_, at, controls) => (
            <>
              <Flex align="center" gap="2" h={{ xl: '10' }} mt={{ xl: '1.625rem' }}>
                <Text textStyle="sm" fontWeight="semibold" minW="12">
                  Call {at + 1}
                </Text>
                {controls}
              </Flex>
              <Grid
                role="group"
                aria-label={`Call ${at + 1}`}
                gap="3"
                alignItems="start"
                templateColumns={{ md: '7.5rem 7rem 1fr 1fr auto' }}
              >
                <Cell label="Call Type" options={CALL_TYPES} {...cell(at, 'CallType')} />
                <Cell label="Offset Days" inputMode="numeric" {...cell(at, 'OffsetDays')} />
                <Cell label="Survey Question List" options={lists} {...cell(at, 'SurveyQuestionListId')} />
                <Cell label="Redial Strategy" options={REDIALS} {...cell(at, 'RedialStrategy')} />
                {isEditing && (
                  <RemoveRow
                    name={`call ${at + 1}`}
                    disabled={rows.length === 1}
                    onClick={() => remove(at)}
                  />
                )}
              </Grid>
            </>
          )}
        </ReorderableRows>
        <RowsFooter {...{ error, isEditing }} label="Add Call" onAdd={() => add(blankCall())} />
      </Section>
      <Section
        title="What each redial strategy does"
        description="A redial follows no answer, a busy line or voicemail, between 9:00 AM and 7:00 PM facility time. After the last one the call is missed, and needs review."
      >
        <Grid as="dl" templateColumns={{ md: 'auto 1fr' }} columnGap="6" textStyle="sm">
          {REDIAL_STRATEGIES.map((name) => (
            <Fragment key={name}>
              <Text as="dt" fontWeight="medium">
                {REDIAL_LABELS[name]}
              </Text>
              <Text as="dd" color="fg.muted" mb="2">
                {WHAT_IT_DOES[name]}
              </Text>
            </Fragment>
          ))}
        </Grid>
      </Section>
    </Stack>
  );
}
