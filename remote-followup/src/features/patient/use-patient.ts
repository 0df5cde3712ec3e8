import {
  countReviews,
  getPatient,
  getTimeline,
  listPatients,
  type Patient,
  type PatientChanges,
  updatePatient,
} from '@hearthline/shared-api/followup';
import { useApi, useRefresh } from '@hearthline/shared-auth';
import { pollEvery, type Write } from '@hearthline/shared-ui';

const POLL_MS = 5000;

/** Shows the server's copy, which after a clash is the other person's. Make `write` with `handles: ['stale']`. */
export type SavePatient = (
  write: Write<Patient>,
  changes: PatientChanges,
) => Promise<{ isSaved: boolean; current: Patient } | undefined>;

export function usePatient(id: number) {
  const load = useApi(getPatient, { params: { id } }, pollEvery(POLL_MS));
  const refresh = useRefresh();
  const refreshOthers = () => void refresh(getTimeline, listPatients, countReviews);

  async function show(current: Patient) {
    await load.mutate(current, { revalidate: false });
    refreshOthers();
    return current;
  }

  const save: SavePatient = async (write, body) => {
    const { result, failure } = await write.run((send) =>
      send(updatePatient, { params: { id }, body }).then(show),
    );
    if (result) return { isSaved: true, current: result };
    return failure?.current && { isSaved: false, current: await show(failure.current) };
  };

  async function reload() {
    refreshOthers();
    await load.mutate();
  }

  return { load, save, reload };
}
