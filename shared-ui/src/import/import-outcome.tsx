import type { ImportResult } from '@hearthline/shared-api/people';
import { Button, Flex, Notice, Section, Stack } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import type { ActionLooks } from './action-looks';
import { countOf } from './count-of';
import { ImportCounts } from './import-counts';
import { RefusedRowsNotice } from './refused-rows-notice';

interface ImportOutcomeProps<Action extends string> {
  name: string;
  looks: ActionLooks<Action>;
  result: Record<NoInfer<Action>, number> & Pick<ImportResult, 'Refused' | 'RefusedFile'>;
  summary: ReactNode;
  onStartOver: () => void;
  /** Buttons that lead on. */
  children: ReactNode;
}

export function ImportOutcome<Action extends string>(props: ImportOutcomeProps<Action>) {
  const { name, looks, result, summary, onStartOver, children } = props;
  return (
    <Section title={`Imported ${name}`}>
      <Stack gap="4">
        <Notice status="success">{summary}</Notice>
        <RefusedRowsNotice name={name} result={result}>
          {countOf(result.Refused, 'row was', 'rows were')} left out, for the reasons below. Download, mend
          and import them: nobody is added twice.
        </RefusedRowsNotice>
        <ImportCounts looks={looks} result={result} tense="after" />
        <Flex gap="2" wrap="wrap">
          {children}
          <Button variant="outline" onClick={onStartOver}>
            Import another file
          </Button>
        </Flex>
      </Stack>
    </Section>
  );
}
