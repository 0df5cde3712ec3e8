import {
  getProfile,
  IMPORT_MAX_BYTES,
  IMPORT_TOO_LARGE,
  importProfiles,
  listGroups,
  listProfiles,
  type ImportResult,
} from '@hearthline/shared-api';
import { callApi, useRefresh } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';
import { useRef, useState } from 'react';

export interface Upload {
  name: string;
  /** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
  bytes: Blob;
  defaultType?: string;
}

export type ImportState =
  | { step: 'choosing'; refusal?: { name: string; message: string } }
  | { step: 'reading'; name: string }
  | { step: 'preview' | 'importing' | 'done'; upload: Upload; result: ImportResult };

const send = ({ bytes, defaultType }: Upload, dryRun: boolean) =>
  callApi(importProfiles, { body: bytes, query: { dryRun, defaultType } });

export function useImport() {
  const [state, setState] = useState<ImportState>({ step: 'choosing' });
  const latest = useRef<Upload>(undefined);
  const refresh = useRefresh();

  async function choose(file: File) {
    const { name } = file;
    setState({ step: 'reading', name });
    try {
      if (file.size > IMPORT_MAX_BYTES) throw new Error(IMPORT_TOO_LARGE);
      const upload = { name, bytes: new Blob([await file.arrayBuffer()]) };
      setState({ step: 'preview', upload, result: await send(upload, true) });
    } catch (error) {
      setState({ step: 'choosing', refusal: { name, message: (error as Error).message } });
    }
  }

  /** Previews the same file again, with the type of the rows that state none. */
  async function assumeType(defaultType: string) {
    if (state.step !== 'preview') return;
    const upload = (latest.current = { ...state.upload, defaultType });
    try {
      const result = await send(upload, true);
      const isWanted = (now: ImportState) =>
        now.step === 'preview' && now.upload.bytes === upload.bytes && latest.current === upload;
      setState((now) => (isWanted(now) ? { step: 'preview', upload, result } : now));
    } catch (error) {
      toast.error(error);
    }
  }

  async function confirm() {
    if (state.step !== 'preview') return;
    setState({ ...state, step: 'importing' });
    try {
      setState({ ...state, step: 'done', result: await send(state.upload, false) });
      void refresh(listProfiles, listGroups, getProfile);
    } catch (error) {
      toast.error(error);
      setState(state);
    }
  }

  return { state, choose, assumeType, confirm, startOver: () => setState({ step: 'choosing' }) };
}
