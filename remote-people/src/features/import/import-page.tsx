import { Box, Notice, Page } from '@hearthline/shared-ui';
import { useEffect, useRef } from 'react';
import { FileChooser } from './file-chooser';
import { FileGuide } from './file-guide';
import { ImportOutcome } from './import-outcome';
import { ImportPreview } from './import-preview';
import { ImportRows } from './import-rows';
import { useImport } from './use-import';

export default function ImportPage() {
  const { state, choose, assumeType, confirm, startOver } = useImport();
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
          <FileGuide />
        </>
      ) : (
        <>
          <Box ref={frame} tabIndex={-1} overflowWrap="anywhere">
            {state.step === 'done' ? (
              <ImportOutcome name={state.upload.name} result={state.result} onStartOver={startOver} />
            ) : (
              <ImportPreview
                upload={state.upload}
                result={state.result}
                isImporting={state.step === 'importing'}
                onAssumeType={assumeType}
                onConfirm={confirm}
                onStartOver={startOver}
              />
            )}
          </Box>
          <ImportRows
            key={`${state.step === 'done'} ${state.upload.defaultType}`}
            result={state.result}
            tense={state.step === 'done' ? 'after' : 'before'}
          />
        </>
      )}
    </Page>
  );
}
