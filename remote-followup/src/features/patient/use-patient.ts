import {
  countReviews,
  getPatient,
  getTimeline,
  listPatients,
  type Patient,
  type PatientChanges,
  updatePatient,
} from '@hearthline/shared-api';
import { callApi, isApiError, useApi, useRefresh } from '@hearthline/shared-auth';
import { pollEvery } from '@hearthline/shared-ui';

const POLL_MS = 5000;

/** Resolves with the server's copy, which after a 409 is the other person's. Any other failure rejects. */
export type SavePatient = (changes: PatientChanges) => Promise<{ isSaved: boolean; current: Patient }>;

export function usePatient(id: number) {
  const load = useApi(getPatient, { params: { id } }, pollEvery(POLL_MS));
  const refresh = useRefresh();
  const refreshOthers = () => void refresh(getTimeline, listPatients, countReviews);

  const save: SavePatient = async (changes) => {
    const result = await callApi(updatePatient, { params: { id }, body: changes }).then(
      (current) => ({ isSaved: true, current }),
      (error: unknown) => {
        if (!isApiError(error) || error.status !== 409 || !error.body.Current) throw error;
        return { isSaved: false, current: error.body.Current as Patient };
      },
    );
    await load.mutate(result.current, { revalidate: false });
    refreshOthers();
    return result;
  };

  async function reload() {
    refreshOthers();
    await load.mutate();
  }

  return { load, save, reload };
}
