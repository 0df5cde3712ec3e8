import { IMPORT_MAX_BYTES, IMPORT_TOO_LARGE, type ImportProgress } from '@hearthline/shared-api/people';
import { toast, useWrite, type WriteFailure } from '@hearthline/shared-ui';
import { useRef, useState } from 'react';
import {
  sendFile,
  type Answers,
  type ImportCall,
  type Imported,
  type Unmapped,
  type Upload,
} from './send-file';

export interface Preview<Result> {
  step: 'preview';
  upload: Upload;
  result: Result | Unmapped;
  /** While it is read again, `result` is that of the earlier answers. */
  busy?: 'reading' | 'importing';
}

export type ImportState<Result> =
  | { step: 'choosing'; refusal?: { name: string; message: string } }
  | { step: 'reading'; name: string }
  | Preview<Result>
  | { step: 'done'; upload: Upload; result: Result };

export function useImport<Result extends Imported>(call: ImportCall, onSaved: () => void) {
  const [state, setState] = useState<ImportState<Result>>({ step: 'choosing' });
  const [progress, setProgress] = useState<ImportProgress>();
  const write = useWrite({ handles: 'all', isPerItem: true });
  const turn = useRef(0);
  const settled = useRef<Preview<Result>>(undefined);

  /** Only the latest request counts. */
  async function submit(upload: Upload, dryRun: boolean, onFailure: (failure: WriteFailure) => void) {
    const mine = ++turn.current;
    const isLatest = () => turn.current === mine;
    setProgress(undefined);
    const { failure } = await write.run(async (send) => {
      const result = await sendFile<Result>(
        send,
        call,
        upload,
        dryRun,
        (now) => isLatest() && setProgress(now),
      );
      if (!isLatest()) return;
      if (dryRun || 'Layout' in result)
        return setState((settled.current = { step: 'preview', upload, result }));
      setState({ step: 'done', upload, result });
      onSaved();
    });
    if (failure && isLatest()) onFailure(failure);
  }

  function goBack({ error }: WriteFailure) {
    toast.error(error);
    if (settled.current) setState(settled.current);
  }

  async function choose(file: File) {
    const { name } = file;
    const refuse = ({ message }: { message: string }) =>
      setState({ step: 'choosing', refusal: { name, message } });
    if (file.size > IMPORT_MAX_BYTES) return refuse({ message: IMPORT_TOO_LARGE });
    setProgress(undefined);
    setState({ step: 'reading', name });
    await file
      .arrayBuffer()
      .then((bytes) => submit({ name, bytes: new Blob([bytes]), answers: {} }, true, refuse), refuse);
  }

  /** Previews the same file again. */
  async function answer(answers: Answers) {
    if (state.step !== 'preview') return;
    const upload = { ...state.upload, answers };
    setState({ ...state, upload, busy: 'reading' });
    await submit(upload, true, goBack);
  }

  async function confirm() {
    if (state.step !== 'preview' || state.busy) return;
    setState({ ...state, busy: 'importing' });
    await submit(state.upload, false, goBack);
  }

  function startOver() {
    turn.current += 1;
    setState({ step: 'choosing' });
  }

  return { state, progress, choose, answer, confirm, startOver };
}
