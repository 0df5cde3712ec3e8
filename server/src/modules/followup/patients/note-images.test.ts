import { IMAGE_TOO_LARGE, MAX_IMAGE_BYTES, NOT_AN_IMAGE } from '@hearthline/shared-api/content';
import { PATIENTS_PATH } from '@hearthline/shared-api/followup';
import { portalForTests } from '../../../testing';

const portal = portalForTests();
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const AS_FILE = { 'content-type': 'image/png' };

test("a note's picture is served only with its own patient, to those who may see patients", async () => {
  const { id, admin } = await portal.addAccount();
  const patient = (FirstName: string) => ({
    Profile: { FirstName, LastName: 'Example' },
    DischargeDate: '2026-01-05',
    CommunicationType: 'Voice',
  });
  const { body: added } = await admin.post(PATIENTS_PATH, [patient('Ann'), patient('Bob')]);
  const [ann, bob] = added.map(({ DischargePatientId }) => `${PATIENTS_PATH}/${DischargePatientId}`);
  const upload = (file: Buffer, user = admin) => user.post(`${ann}/images`, file, AS_FILE);

  expect((await upload(Buffer.from('<svg/>'))).body.Message).toBe(NOT_AN_IMAGE);
  expect((await upload(Buffer.concat([PNG], MAX_IMAGE_BYTES + 1))).body.Message).toBe(IMAGE_TOO_LARGE);
  const { Id, Url } = (await upload(Buffer.concat([PNG], MAX_IMAGE_BYTES))).body;
  expect((await admin.put(ann, { Notes: `<p><img src="${Url}" /></p>` })).body.Notes).toContain(Url);

  const reader = await portal.addUser(id, { permissions: ['Discharged Patients:Read'] });
  const { headers } = await reader.get(Url);
  expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([
    'image/png',
    expect.stringContaining('no-store'),
  ]);
  expect((await upload(PNG, reader)).status).toBe(403);
  expect((await portal.visitor.get(Url)).status).toBe(401);
  expect((await admin.get(`${bob}/images/${Id}`)).status).toBe(404);
  expect((await admin.get(`/api/v2/documents/${Id}`)).status).toBe(404);
  expect((await admin.get('/UserControls/ckConnector/vfconnector.aspx')).body.Data).toEqual([]);

  await admin.delete(ann);
  expect(
    await portal.context.database.asAccount(id, (tx) =>
      tx.selectFrom('document').select('id').where('id', '=', Id).execute(),
    ),
  ).toEqual([]);
});
