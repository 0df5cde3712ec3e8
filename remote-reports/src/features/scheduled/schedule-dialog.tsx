import {
  createScheduledReport,
  listScheduledReports,
  REPORT_FREQUENCIES,
  type ReportFrequency,
  type ReportSchedule,
  ReportScheduleForm,
  type ScheduledReports,
  updateScheduledReport,
} from '@hearthline/shared-api/reports';
import {
  Checkbox,
  Dialog,
  DialogButtons,
  Fieldset,
  Notice,
  SelectField,
  SimpleGrid,
  Stack,
  Text,
  TimeField,
  toast,
  useController,
  useSchemaForm,
  useUnsavedChangesGuard,
  useWatch,
  useWrite,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useEffect, useId, useState } from 'react';
import { DAY_OPTIONS, describeSchedule, PERIODS } from './describe-schedule';

interface ScheduleDialogProps {
  /** Without one, a schedule is added. */
  schedule?: ReportSchedule;
  choices: ScheduledReports;
  onClose: () => void;
}

export function ScheduleDialog({
  schedule,
  choices: { Schedules, Reports, Users },
  onClose,
}: ScheduleDialogProps) {
  const id = useId();
  const time = useAccountTime();
  const [hasClashed, setHasClashed] = useState(false);
  const form = useSchemaForm(ReportScheduleForm, {
    ReportName: schedule?.ReportName ?? '',
    Frequency: schedule?.Frequency ?? 'Weekly',
    Day: String(schedule?.Day ?? 1),
    SendTime: schedule?.SendTime ?? '07:00',
    UserIds: schedule?.UserIds ?? [],
  });
  const { control, getValues, setValue } = form;
  const { confirmLeaving } = useUnsavedChangesGuard(form.formState.isDirty);
  const frequency = useWatch({ control, name: 'Frequency' }) as ReportFrequency;
  const reportName = useWatch({ control, name: 'ReportName' });
  const { field: chosen, fieldState } = useController({ control, name: 'UserIds' });
  const report = Reports.find(({ Name }) => Name === reportName);
  const readers = Users.filter(({ Id }) => report?.UserIds.includes(Id));
  const theirs = hasClashed ? Schedules.find(({ Id }) => Id === schedule?.Id) : undefined;

  // A choice that the lists no longer offer must not be saved unseen.
  useEffect(() => {
    const day = String(getValues('Day'));
    if (frequency !== 'Daily' && !DAY_OPTIONS[frequency].some(({ value }) => value === day))
      setValue('Day', '1');
    const allowed = getValues('UserIds').filter((one) => report?.UserIds.includes(Number(one)));
    if (report && allowed.length < getValues('UserIds').length) setValue('UserIds', allowed);
  }, [frequency, report, getValues, setValue]);

  const write = useWrite({
    form,
    refresh: [listScheduledReports],
    handles: schedule && ['stale', 'conflict'],
  });
  const save = form.handleSubmit(async (body) => {
    const { failure } = await write.run(async (send) => {
      const saved = schedule
        ? await send(updateScheduledReport, {
            params: { id: schedule.Id },
            body: { ...body, Version: (theirs ?? schedule).Version },
          })
        : await send(createScheduledReport, { body });
      toast.success(`Saved. The next mail goes ${time.formatDateTime(saved.NextAt)}.`);
      onClose();
    });
    if (schedule && failure?.status === 409) setHasClashed(true);
  });
  const close = async () => void ((await confirmLeaving()) && onClose());

  return (
    <Dialog
      open
      onClose={close}
      title={schedule ? 'Edit Scheduled Report' : 'Schedule a Report'}
      description="The mail holds a link and no data, so each person signs in to read the report."
      footer={
        <DialogButtons onCancel={close} type="submit" form={id} loading={write.isBusy}>
          Save
        </DialogButtons>
      }
    >
      <form id={id} onSubmit={save} noValidate>
        <Stack gap="4">
          {theirs && (
            <Notice status="warning">
              Somebody else has changed this schedule to: {theirs.Title}, {describeSchedule(theirs)}, to{' '}
              {Users.filter(({ Id }) => theirs.UserIds.includes(Id))
                .map(({ Name }) => Name)
                .join(', ')}
              . Save again to replace theirs with yours.
            </Notice>
          )}
          <SelectField
            control={control}
            name="ReportName"
            label="Report"
            required
            options={[
              { value: '', label: 'Choose a report' },
              ...Reports.map(({ Name, Title }) => ({ value: Name, label: Title })),
            ]}
            hint={
              report &&
              (report.HasPeriod
                ? `Each link covers ${PERIODS[frequency]}.`
                : 'It shows how things stand when it is opened.')
            }
          />
          <SimpleGrid columns={{ base: 1, sm: frequency === 'Daily' ? 2 : 3 }} gap="3">
            <SelectField control={control} name="Frequency" label="How often" options={REPORT_FREQUENCIES} />
            {frequency !== 'Daily' && (
              <SelectField control={control} name="Day" label="Day" options={DAY_OPTIONS[frequency]} />
            )}
            <TimeField control={control} name="SendTime" label="Time" required />
          </SimpleGrid>
          <Fieldset.Root invalid={fieldState.invalid}>
            <Fieldset.Legend>Send to</Fieldset.Legend>
            <Fieldset.HelperText mt="0">
              {report
                ? 'Only users who may run this report are listed.'
                : 'Choose a report to see who may get it.'}
            </Fieldset.HelperText>
            <Stack mt="2" gap="2">
              {readers.map(({ Id, Name, Email }, at) => (
                <Checkbox
                  key={Id}
                  inputRef={at === 0 ? chosen.ref : undefined}
                  checked={chosen.value.includes(Id)}
                  onChange={(isOn) =>
                    chosen.onChange(isOn ? [...chosen.value, Id] : chosen.value.filter((one) => one !== Id))
                  }
                >
                  {Name}{' '}
                  <Text as="span" color="fg.muted" fontWeight="normal" overflowWrap="anywhere">
                    {Email}
                  </Text>
                </Checkbox>
              ))}
            </Stack>
            <Fieldset.ErrorText mt="2">{fieldState.error?.message}</Fieldset.ErrorText>
          </Fieldset.Root>
        </Stack>
      </form>
    </Dialog>
  );
}
