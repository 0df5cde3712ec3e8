import {
  getProfile,
  IMPORT_MAX_BYTES,
  IMPORT_TOO_LARGE,
  listGroups,
  listProfiles,
  type ImportProgress,
  type ImportResult,
} from '@hearthline/shared-api';
import { useRefresh } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';
import { useRef, useState } from 'react';
import { sendRoster, type Answers, type Unmapped, type Upload } from './send-roster';

export interface Preview {
  step: 'preview';
  upload: Upload;
  result: ImportResult | Unmapped;
  /** While it is read again, `result` is that of the earlier answers. */
  busy?: 'reading' | 'importing';
}

export type ImportState =
  | { step: 'choosing'; refusal?: { name: string; message: string } }
  | { step: 'reading'; name: string }
  | Preview
  | { step: 'done'; upload: Upload; result: ImportResult };

export function useImport() {
  const [state, setState] = useState<ImportState>({ step: 'choosing' });
  const [progress, setProgress] = useState<ImportProgress>();
  const turn = useRef(0);
  const settled = useRef<Preview>(undefined);
  const refresh = useRefresh();

  /** Only the latest request counts. */
  async function send(upload: Upload, dryRun: boolean, onFailure: (error: Error) => void) {
    const mine = ++turn.current;
    const isLatest = () => turn.current === mine;
    setProgress(undefined);
    try {
      const result = await sendRoster(upload, dryRun, (now) => isLatest() && setProgress(now));
      if (!isLatest()) return;
      if (dryRun || 'Layout' in result)
        return setState((settled.current = { step: 'preview', upload, result }));
      setState({ step: 'done', upload, result });
      void refresh(listProfiles, listGroups, getProfile);
    } catch (error) {
      if (isLatest()) onFailure(error as Error);
    }
  }

  function goBack(error: Error) {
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
      .then((bytes) => send({ name, bytes: new Blob([bytes]), answers: {} }, true, refuse), refuse);
  }

  /** Previews the same file again. */
  async function answer(answers: Answers) {
    if (state.step !== 'preview') return;
    const upload = { ...state.upload, answers };
    setState({ ...state, upload, busy: 'reading' });
    await send(upload, true, goBack);
  }

  async function confirm() {
    if (state.step !== 'preview' || state.busy) return;
    setState({ ...state, busy: 'importing' });
    await send(state.upload, false, goBack);
  }

  function startOver() {
    turn.current += 1;
    setState({ step: 'choosing' });
  }

  return { state, progress, choose, answer, confirm, startOver };
}
