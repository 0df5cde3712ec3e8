import type { ImportProgress } from '@hearthline/shared-api/people';
import { Button, chakra, Flex, Notice, Section, Stack } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import { ColumnMapping } from './column-mapping';
import { Question } from './file-questions';
import { ProgressBar } from './progress-bar';
import type { Answers, Imported } from './send-file';
import type { Preview } from './use-import';

interface ImportPreviewProps {
  preview: Preview<Imported>;
  /** The words of the button that saves. Absent while there is nothing to save. */
  action?: string;
  children: ReactNode;
  progress?: ImportProgress;
  onAnswer: (answers: Answers) => void;
  onConfirm: () => void;
  onStartOver: () => void;
}

export function ImportPreview({
  preview,
  action,
  children,
  progress,
  onAnswer,
  onConfirm,
  onStartOver,
}: ImportPreviewProps) {
  const { name, answers } = preview.upload;
  const isImporting = preview.busy === 'importing';
  const [layout, refusal] =
    'Layout' in preview.result ? [preview.result.Layout, preview.result.Message] : [preview.result];

  return (
    <Section
      title={`Preview of ${name}`}
      description="Nothing has been saved yet."
      actions={
        <Flex gap="2" wrap="wrap">
          <Button variant="outline" disabled={isImporting} onClick={onStartOver}>
            Choose another file
          </Button>
          {action && (
            <Button
              colorPalette="brand"
              loading={Boolean(preview.busy)}
              loadingText={isImporting ? 'Importing' : 'Checking'}
              onClick={onConfirm}
            >
              {action}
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
          {layout.Sheets.length > 1 && (
            <Question
              label="Sheet"
              placeholder="Choose a sheet"
              options={layout.Sheets}
              value={layout.Sheet}
              onAnswer={(sheet) => onAnswer({ sheet })}
            />
          )}
          {layout.Encoding && (
            <Question
              label="Where was this file saved? If accented names look wrong, choose the other."
              placeholder="Choose a computer"
              options={[
                { value: 'Windows-1252', label: 'On Windows' },
                { value: 'MacRoman', label: 'On a Mac' },
              ]}
              value={answers.encoding ?? layout.Encoding}
              onAnswer={(encoding) => onAnswer({ ...answers, encoding })}
            />
          )}
          {children}
          <ColumnMapping
            layout={layout}
            mapping={answers.mapping}
            startsOpen={Boolean(refusal)}
            onChange={(mapping) => onAnswer({ ...answers, mapping })}
          />
        </Stack>
      </chakra.fieldset>
    </Section>
  );
}
