import { REPORT_CONTEXTS, type ReportDetail } from '@hearthline/shared-api/reports';
import {
  Box,
  Button,
  chakra,
  DateField,
  Flex,
  Grid,
  Notice,
  SelectField,
  Text,
  TextField,
  TimeField,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasPeriod, labelOf } from './criteria';
import { usualPeriods } from './periods';
import type { ReportRun } from './use-report';

interface ReportFormProps {
  report: ReportDetail;
  state: ReportRun;
  /** The list of reports. With it come the context and the times of day. */
  chooser?: ReactNode;
  description?: string;
}

export function ReportForm({ report, state, chooser, description }: ReportFormProps) {
  const { form, run, download, isExporting, refusal } = state;
  const { control } = form;
  const periods = usualPeriods(useAccountTime());

  return (
    <chakra.form
      noValidate
      aria-label={report.Title}
      onSubmit={run}
      layerStyle="surface"
      p={{ base: '4', md: '5' }}
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="4"
    >
      {chooser && (
        <Grid gap="3" templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 24.75rem) 12rem' }}>
          {chooser}
          <SelectField control={control} name="context" label="Context" options={REPORT_CONTEXTS} />
        </Grid>
      )}
      {description && (
        <Text textStyle="sm" color="fg.muted">
          {description}
        </Text>
      )}
      {(hasPeriod(report) || report.RequiredTexts.length > 0) && (
        <Grid
          gap="3"
          templateColumns={{ base: 'repeat(auto-fit, minmax(9.5rem, 1fr))', md: 'repeat(auto-fill, 12rem)' }}
        >
          {hasPeriod(report) && (
            <>
              <DateField control={control} name="start" label="Start Date" />
              {chooser && <TimeField control={control} name="startTime" label="Start Time" />}
              <DateField control={control} name="end" label="End Date" />
              {chooser && <TimeField control={control} name="endTime" label="End Time" />}
            </>
          )}
          {report.RequiredTexts.map((name) => (
            <TextField key={name} control={control} name={`texts.${name}`} label={labelOf(name)} required />
          ))}
        </Grid>
      )}
      {refusal && <Notice status="error">{refusal}</Notice>}
      <Flex gap="3" wrap="wrap" align="center">
        <Button type="submit" aria-busy={state.result.isValidating}>
          Run Report
        </Button>
        <Button variant="outline" loading={isExporting} loadingText="Exporting" onClick={download}>
          <Download aria-hidden /> Export Data
        </Button>
        {hasPeriod(report) && (
          <Box role="group" aria-label="Run for a usual period" md={{ ms: 'auto' }}>
            {Object.entries(periods).map(([label, period]) => (
              <Button
                key={label}
                variant="ghost"
                size="sm"
                px={{ base: '1', md: '2' }}
                onClick={() => {
                  form.reset({ ...form.getValues(), ...period });
                  void run();
                }}
              >
                {label}
              </Button>
            ))}
          </Box>
        )}
      </Flex>
    </chakra.form>
  );
}
