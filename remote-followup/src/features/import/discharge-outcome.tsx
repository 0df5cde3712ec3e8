import type { DischargeImport } from '@hearthline/shared-api';
import { Button, Flex, Notice, Section, Stack } from '@hearthline/shared-ui';
import { countOf, ImportCounts, RefusedRowsNotice } from '@hearthline/shared-ui/import';
import { Link } from 'react-router-dom';
import { DISCHARGE_LOOKS } from './discharge-looks';

interface DischargeOutcomeProps {
  name: string;
  result: DischargeImport;
  maySee: boolean;
  onStartOver: () => void;
}

export function DischargeOutcome({ name, result, maySee, onStartOver }: DischargeOutcomeProps) {
  return (
    <Section title={`Imported ${name}`}>
      <Stack gap="4">
        <Notice status="success">
          Follow-up has started for {countOf(result.Created + result.Readmitted, 'patient')}.
        </Notice>
        <RefusedRowsNotice name={name} result={result}>
          {countOf(result.Refused, 'row was', 'rows were')} left out, for the reasons below. Download, mend
          and import them: nobody is added twice.
        </RefusedRowsNotice>
        <ImportCounts looks={DISCHARGE_LOOKS} result={result} tense="after" />
        <Flex gap="2" wrap="wrap">
          {maySee && (
            <Button asChild colorPalette="brand">
              <Link to="/dischargedpatients">View patients</Link>
            </Button>
          )}
          <Button variant="outline" onClick={onStartOver}>
            Import another file
          </Button>
        </Flex>
      </Stack>
    </Section>
  );
}
