import { eventually, portalForTests, postWebhook, watchOutsideWorld } from '../../../testing';
import { accepted } from '../../../testing/planner';
import { checkAgain } from '../../delivery';
import { DAY_2, openWard, PATIENT } from '../testing/ward';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

const NOON = '2027-03-03T12:00-05:00';

/** A patient whose first call or text is held by quiet hours until noon. */
async function holdFor(CommunicationType: string) {
  const ward = await openWard(portal, outside);
  const quiet = { QuietBeginTime: '09:00', QuietEndTime: '12:00', OnDemandGreeting: '' };
  await accepted(ward.send('PUT', '/api/v2/settings/messages', quiet));
  const patient = await ward.add({ CommunicationType });
  expect((await ward.jumpTo(DAY_2)).to).toEqual([]);
  return { ward, patient };
}

test.each(['SMS', 'Voice'])(
  'a number that is corrected while %s waits gets it, and the wrong one does not',
  async (way) => {
    const { ward, patient } = await holdFor(way);
    const Profile = { ...(await ward.read(patient)).Profile, MobilePhone: '6175550149' };
    await accepted(ward.change(patient, { Profile }));
    expect((await ward.jumpTo(NOON)).to).toEqual(['6175550149']);
  },
);

test('a call that has waited until the next is due does not leave', async () => {
  const { ward, patient } = await holdFor('Voice');
  const next = await ward.callOf(patient, 1);
  const cleared = await portal.context.database.asAccount(ward.account.id, async (tx) => {
    await tx
      .updateTable('survey_call')
      .set({ send_at: tx.now })
      .where('id', '=', next.SurveyCallId)
      .execute();
    await checkAgain(tx, await tx.selectFrom('delivery').selectAll().execute());
    return tx.selectFrom('delivery').select(['status', 'note']).execute();
  });
  expect(cleared).toEqual([
    { status: 'Skipped', note: 'A later call was due as well, and stands for both.' },
  ]);
  await ward.during(() => ward.send('DELETE', `/api/v2/DischargedPatient/${patient.DischargePatientId}`));
});

test("a text that waited leaves from the account's number of the moment, so that its answer comes to us", async () => {
  const { ward } = await holdFor('SMS');
  const { id, line } = ward.account;
  const operator = await portal.addUser(id, { isSuper: true });
  await accepted(operator.delete(`/api/v2/installation/phonenumbers/${line}`));
  await accepted(operator.post('/api/v2/installation/phonenumbers', { Number: '2075550199', AccountId: id }));
  expect((await ward.jumpTo(NOON)).texts).toMatchObject([{ to: `+1${PATIENT}`, from: '+12075550199' }]);
});

describe('a text that the carrier takes and then refuses', () => {
  async function takeText() {
    const ward = await openWard(portal, outside);
    const patient = await ward.add({ CommunicationType: 'SMS' });
    portal.sandbox.setCarrier('silent');
    const [{ sid: MessageSid }] = (await ward.jumpTo(DAY_2)).texts;
    portal.sandbox.setCarrier('working');
    const { id } = await portal.context.database.asAccount(ward.account.id, (tx) =>
      tx.selectFrom('delivery').select('id').executeTakeFirstOrThrow(),
    );
    const refuse = async () => {
      await postWebhook(portal, `/hooks/twilio/status/${id}`, {
        MessageSid,
        MessageStatus: 'undelivered',
        ErrorCode: '30034',
      });
      await outside.mail(ward.account.admin.userName, 'Texts are paused');
    };
    const resume = () => ward.during(() => ward.send('POST', '/api/v2/delivery/resume', { Channel: 'SMS' }));
    return { ward, patient, id, refuse, resume };
  }

  test('is not sent again once the program has ended', async () => {
    const { ward, patient, refuse, resume } = await takeText();
    await accepted(ward.change(patient, { ProgramStatus: 'Opted Out' }));
    await refuse();
    expect((await resume()).to).toEqual([]);
  });

  test('waits for the morning when it is resumed at night', async () => {
    const { ward, id, refuse, resume } = await takeText();
    await refuse();
    portal.clock.jumpTo('2027-03-03T23:00-05:00');
    await eventually(() =>
      portal.context.database.acrossAccounts((tx) =>
        tx
          .selectFrom('delivery')
          .select('id')
          .where('id', '=', id)
          .where('status', '=', 'Held')
          .executeTakeFirstOrThrow(),
      ),
    );
    expect((await resume()).to).toEqual([]);
    expect((await ward.jumpTo('2027-03-04T09:00-05:00')).to).toEqual([PATIENT]);
  });
});
