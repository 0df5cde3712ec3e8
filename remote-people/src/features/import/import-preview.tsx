import { PROFILE_LABELS, type ImportResult } from '@hearthline/shared-api';
import { Button, Field, Flex, Notice, Section, Select, Stack } from '@hearthline/shared-ui';
import { useTypeLabels } from '../../use-type-labels';
import { countOf } from './count-of';
import { FileFindings } from './file-findings';
import { ImportCounts } from './import-counts';
import type { Upload } from './use-import';

interface ImportPreviewProps {
  upload: Upload;
  result: ImportResult;
  isImporting: boolean;
  onAssumeType: (type: string) => void;
  onConfirm: () => void;
  onStartOver: () => void;
}

export function ImportPreview({
  upload,
  result,
  isImporting,
  onAssumeType,
  onConfirm,
  onStartOver,
}: ImportPreviewProps) {
  const { options } = useTypeLabels();
  const toSave = result.Created + result.Updated;
  const hasTypes = result.Columns.some(({ ReadAs }) => ReadAs === PROFILE_LABELS.UserType);
  const asksForType = !hasTypes && (result.Refused > 0 || upload.defaultType);

  return (
    <Section
      title={`Preview of ${upload.name}`}
      description="Nothing has been saved yet."
      actions={
        <Flex gap="2" wrap="wrap">
          <Button variant="outline" disabled={isImporting} onClick={onStartOver}>
            Choose another file
          </Button>
          {toSave > 0 && (
            <Button colorPalette="brand" loading={isImporting} loadingText="Importing" onClick={onConfirm}>
              Import {countOf(toSave, 'profile')}
            </Button>
          )}
        </Flex>
      }
    >
      <Stack gap="4">
        {asksForType && (
          <Field.Root disabled={isImporting}>
            <Field.Label>The file has no Type column. Who are these people?</Field.Label>
            <Select
              width="14rem"
              options={options}
              placeholder={upload.defaultType ? undefined : 'Choose a type'}
              value={upload.defaultType ?? ''}
              onChange={({ target }) => onAssumeType(target.value)}
            />
          </Field.Root>
        )}
        <ImportCounts result={result} tense="before" />
        {toSave + result.Refused === 0 && (
          <Notice status="success">There is nothing to import: your profiles already match this file.</Notice>
        )}
        {result.Refused > 0 && (
          <Notice status="warning">
            {countOf(result.Refused, 'row')} will be left out, for the reasons below. Mend the file and choose
            it again
            {toSave > 0 && ', now or after importing the rest: nobody is added twice'}.
          </Notice>
        )}
        <FileFindings result={result} />
      </Stack>
    </Section>
  );
}
