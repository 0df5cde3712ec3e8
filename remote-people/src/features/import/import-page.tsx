import { Box, Notice, Page } from '@hearthline/shared-ui';
import { useEffect, useRef } from 'react';
import { FileChooser } from './file-chooser';
import { FileGuide } from './file-guide';
import { ImportOutcome } from './import-outcome';
import { ImportPreview } from './import-preview';
import { ImportRows } from './import-rows';
import { ProgressBar } from './progress-bar';
import { useImport } from './use-import';

export default function ImportPage() {
  const { state, progress, choose, answer, confirm, startOver } = useImport();
  const frame = useRef<HTMLDivElement>(null);
  // The button that led to the preview or the outcome is gone, and the focus with it.
  useEffect(() => {
    if (state.step === 'preview' || state.step === 'done') frame.current?.focus({ preventScroll: true });
  }, [state.step]);

  return (
    <Page title="Import" purpose="Bring in residents, families and staff from a spreadsheet.">
      {state.step === 'choosing' || state.step === 'reading' ? (
        <>
          {state.step === 'choosing' && state.refusal && (
            <Notice status="error" title={`Nothing was imported from ${state.refusal.name}`}>
              {state.refusal.message}
            </Notice>
          )}
          <FileChooser reading={state.step === 'reading' ? state.name : undefined} onFile={choose} />
          {state.step === 'reading' && <ProgressBar progress={progress} />}
          <FileGuide />
        </>
      ) : (
        <>
          <Box ref={frame} tabIndex={-1} overflowWrap="anywhere">
            {state.step === 'done' ? (
              <ImportOutcome name={state.upload.name} result={state.result} onStartOver={startOver} />
            ) : (
              <ImportPreview
                preview={state}
                progress={progress}
                onAnswer={answer}
                onConfirm={confirm}
                onStartOver={startOver}
              />
            )}
          </Box>
          {'Rows' in state.result && (
            <ImportRows
              key={`${state.step} ${state.result.Sheet}`}
              result={state.result}
              tense={state.step === 'done' ? 'after' : 'before'}
              matches={state.upload.answers.matches}
              onMatch={
                state.step === 'preview' && state.busy !== 'importing'
                  ? (matches) => answer({ ...state.upload.answers, matches })
                  : undefined
              }
            />
          )}
        </>
      )}
    </Page>
  );
}
