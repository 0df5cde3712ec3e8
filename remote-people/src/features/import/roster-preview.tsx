import type { ImportResult } from '@hearthline/shared-api/people';
import { Notice } from '@hearthline/shared-ui';
import {
  ACTION_LOOKS,
  type Answers,
  countOf,
  ImportCounts,
  RefusedRowsNotice,
} from '@hearthline/shared-ui/import';
import { FileFindings } from './file-findings';
import { FileQuestions } from './file-questions';

interface RosterPreviewProps {
  name: string;
  result: ImportResult;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

export function RosterPreview({ name, result, answers, onAnswer }: RosterPreviewProps) {
  const toSave = result.Created + result.Updated;
  return (
    <>
      <FileQuestions result={result} answers={answers} onAnswer={onAnswer} />
      <ImportCounts looks={ACTION_LOOKS} result={result} tense="before" />
      {toSave + result.Refused === 0 && (
        <Notice status="success">There is nothing to import: your profiles already match this file.</Notice>
      )}
      <RefusedRowsNotice name={name} result={result}>
        {countOf(result.Refused, 'row')} will be left out, for the reasons below. Answer any question here, or
        mend the file and choose it again
        {toSave > 0 && ', now or after importing the rest: nobody is added twice'}.
      </RefusedRowsNotice>
      <FileFindings result={result} />
    </>
  );
}
