import type { ImportProgress } from '@hearthline/shared-api';
import { Button, chakra, Flex, Notice, Section, Stack } from '@hearthline/shared-ui';
import { ColumnMapping } from './column-mapping';
import { countOf } from './count-of';
import { FileFindings } from './file-findings';
import { FileQuestions } from './file-questions';
import { ImportCounts } from './import-counts';
import { ProgressBar } from './progress-bar';
import { RefusedRowsNotice } from './refused-rows-notice';
import type { Answers } from './send-roster';
import type { Preview } from './use-import';

interface ImportPreviewProps {
  preview: Preview;
  progress?: ImportProgress;
  onAnswer: (answers: Answers) => void;
  onConfirm: () => void;
  onStartOver: () => void;
}

export function ImportPreview({ preview, progress, onAnswer, onConfirm, onStartOver }: ImportPreviewProps) {
  const { name, answers } = preview.upload;
  const isImporting = preview.busy === 'importing';
  const [layout, result, refusal] =
    'Layout' in preview.result
      ? [preview.result.Layout, undefined, preview.result.Message]
      : [preview.result, preview.result];
  const toSave = result ? result.Created + result.Updated : 0;

  return (
    <Section
      title={`Preview of ${name}`}
      description="Nothing has been saved yet."
      actions={
        <Flex gap="2" wrap="wrap">
          <Button variant="outline" disabled={isImporting} onClick={onStartOver}>
            Choose another file
          </Button>
          {toSave > 0 && (
            <Button
              colorPalette="brand"
              loading={Boolean(preview.busy)}
              loadingText={isImporting ? 'Importing' : 'Checking'}
              onClick={onConfirm}
            >
              Import {countOf(toSave, 'profile')}
            </Button>
          )}
        </Flex>
      }
    >
      <chakra.fieldset disabled={isImporting} minW="0">
        <Stack gap="4">
          {isImporting && <ProgressBar progress={progress} />}
          {refusal && (
            <Notice status="error" title="Say what each column holds, or choose another file">
              {refusal}
            </Notice>
          )}
          <FileQuestions layout={layout} result={result} answers={answers} onAnswer={onAnswer} />
          {result && (
            <>
              <ImportCounts result={result} tense="before" />
              {toSave + result.Refused === 0 && (
                <Notice status="success">
                  There is nothing to import: your profiles already match this file.
                </Notice>
              )}
              <RefusedRowsNotice name={name} result={result}>
                {countOf(result.Refused, 'row')} will be left out, for the reasons below. Answer any question
                here, or mend the file and choose it again
                {toSave > 0 && ', now or after importing the rest: nobody is added twice'}.
              </RefusedRowsNotice>
              <FileFindings result={result} />
            </>
          )}
          <ColumnMapping
            layout={layout}
            mapping={answers.mapping}
            startsOpen={!result}
            onChange={(mapping) => onAnswer({ ...answers, mapping })}
          />
        </Stack>
      </chakra.fieldset>
    </Section>
  );
}
