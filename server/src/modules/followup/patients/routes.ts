import { hasPermission } from '@hearthline/shared-api';
import { MAX_IMAGE_BYTES } from '@hearthline/shared-api/content';
import * as api from '@hearthline/shared-api/followup';
import {
  ADD_PATIENTS,
  CHANGE_PATIENTS,
  DELETE_PATIENTS,
  SEE_PATIENTS,
} from '@hearthline/shared-api/followup';
import { withPatientsVisible } from '../../../core/database/database';
import { route, type Route } from '../../../core/http/route';
import { documentDownload } from '../../documents';
import { describeCallsOf } from '../calls/describe-calls';
import { describePatient } from './describe-patients';
import { addNoteImage, readNoteImage } from './note-images';
import { searchPatients } from './quick-search';
import { openPatient, readPatient } from './read-patient';
import { addPatient, changePatient, removePatient } from './save-patient';
import { pageOfPatients, searchPeople } from './search-patients';
import { readTags, setTag } from './tags';
import { readTimeline } from './timeline';

export const patientRoutes: Route[] = [
  route(api.listPatients, SEE_PATIENTS, ({ tx, query }) => pageOfPatients(tx, query)),
  route(api.searchPatients, SEE_PATIENTS, ({ tx, query }) => searchPatients(tx, query.search)),
  // Whoever may add or delete patients need not be allowed to read them.
  route(api.findPeople, ADD_PATIENTS, ({ tx, actor, query }) =>
    withPatientsVisible(tx, () => searchPeople(tx, query.search, hasPermission(actor, 'Profiles:Read'))),
  ),
  route(api.createPatients, ADD_PATIENTS, ({ tx, actor, body }) =>
    withPatientsVisible(tx, async () => {
      const added = [];
      for (const patient of body) added.push(await describePatient(tx, await addPatient(tx, actor, patient)));
      return added;
    }),
  ),
  route(api.getPatient, SEE_PATIENTS, async ({ tx, actor, params }) =>
    describePatient(tx, (await openPatient(tx, actor, params.id)).id),
  ),
  route(api.listPatientCalls, SEE_PATIENTS, async ({ tx, actor, params }) =>
    describeCallsOf(tx, (await openPatient(tx, actor, params.id)).id),
  ),
  route(api.getTimeline, SEE_PATIENTS, async ({ tx, actor, params }) =>
    readTimeline(tx, (await openPatient(tx, actor, params.id)).id),
  ),
  route(api.updatePatient, CHANGE_PATIENTS, async ({ tx, actor, params, body }) => {
    await changePatient(tx, actor, params.id, body);
    return describePatient(tx, params.id);
  }),
  route(api.deletePatient, DELETE_PATIENTS, ({ tx, actor, params }) =>
    withPatientsVisible(tx, () => removePatient(tx, actor, params.id)),
  ),
  route(
    api.uploadNoteImage,
    CHANGE_PATIENTS,
    ({ tx, actor, params, body }) => addNoteImage(tx, actor, params.id, body),
    // Room for a photograph that is too large to be told so in our words.
    { bodyLimit: 4 * MAX_IMAGE_BYTES },
  ),
  route(api.getNoteImage, SEE_PATIENTS, async ({ tx, actor, params, reply }) =>
    documentDownload(reply, await readNoteImage(tx, actor, params.id, params.imageId)),
  ),
  route(api.listTags, SEE_PATIENTS, ({ tx }) => readTags(tx)),
  route(api.listPatientTags, SEE_PATIENTS, async ({ tx, params }) => (await readPatient(tx, params.id)).tags),
  route(api.addPatientTag, CHANGE_PATIENTS, ({ tx, actor, params, body }) =>
    setTag(tx, actor, params.id, body.name, true),
  ),
  route(api.removePatientTag, CHANGE_PATIENTS, ({ tx, actor, params, query }) =>
    setTag(tx, actor, params.id, query.name, false),
  ),
];
