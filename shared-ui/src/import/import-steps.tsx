import { Box, Notice } from '@hearthline/shared-ui';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import { FileChooser, type FileWords } from './file-chooser';
import { ImportPreview } from './import-preview';
import { ProgressBar } from './progress-bar';
import type { Answers, ImportCall, Imported } from './send-file';
import { useImport } from './use-import';

interface RowsView {
  tense: 'before' | 'after';
  matches: Answers['matches'];
  onMatch?: (matches: Answers['matches']) => void;
}

interface ImportStepsProps<Result> {
  call: ImportCall;
  file: FileWords;
  /** Shown under the file chooser. */
  guide: ReactNode;
  /** The words of the button that saves, if there is anything to save. */
  actionOf: (result: Result) => string | undefined;
  preview: (view: {
    name: string;
    result: Result;
    answers: Answers;
    onAnswer: (answers: Answers) => void;
  }) => ReactNode;
  outcome: (view: { name: string; result: Result; onStartOver: () => void }) => ReactNode;
  rows: (result: Result, view: RowsView) => ReactNode;
  onSaved: () => void;
}

/** Choose a file, see what it would do, import it. */
export function ImportSteps<Result extends Imported>({
  call,
  file,
  guide,
  actionOf,
  preview,
  outcome,
  rows,
  onSaved,
}: ImportStepsProps<Result>) {
  const { state, progress, choose, answer, confirm, startOver } = useImport<Result>(call, onSaved);
  const frame = useRef<HTMLDivElement>(null);
  // The button that led to the preview or the outcome is gone, and the focus with it.
  useEffect(() => {
    if (state.step === 'preview' || state.step === 'done') frame.current?.focus({ preventScroll: true });
  }, [state.step]);

  if (state.step === 'choosing' || state.step === 'reading')
    return (
      <>
        {state.step === 'choosing' && state.refusal && (
          <Notice status="error" title={`Nothing was imported from ${state.refusal.name}`}>
            {state.refusal.message}
          </Notice>
        )}
        <FileChooser {...file} reading={state.step === 'reading' ? state.name : undefined} onFile={choose} />
        {state.step === 'reading' && <ProgressBar progress={progress} />}
        {guide}
      </>
    );

  const { name, answers } = state.upload;
  const result = 'Layout' in state.result ? undefined : state.result;
  const mayAnswer = state.step === 'preview' && state.busy !== 'importing';
  return (
    <>
      <Box ref={frame} tabIndex={-1} overflowWrap="anywhere">
        {state.step === 'done' ? (
          outcome({ name, result: state.result, onStartOver: startOver })
        ) : (
          <ImportPreview
            preview={state}
            action={result && actionOf(result)}
            progress={progress}
            onAnswer={answer}
            onConfirm={confirm}
            onStartOver={startOver}
          >
            {result && preview({ name, result, answers, onAnswer: answer })}
          </ImportPreview>
        )}
      </Box>
      {result && (
        <Fragment key={`${state.step} ${result.Sheet}`}>
          {rows(result, {
            tense: state.step === 'done' ? 'after' : 'before',
            matches: answers.matches,
            onMatch: mayAnswer ? (matches) => answer({ ...answers, matches }) : undefined,
          })}
        </Fragment>
      )}
    </>
  );
}
