import { portalForTests, watchOutsideWorld } from '../../../testing';
import { accepted } from '../../../testing/planner';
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

test("a text that waited leaves from the account's number of the moment, so that its answer comes to us", async () => {
  const { ward } = await holdFor('SMS');
  const { id, line } = ward.account;
  const operator = await portal.addUser(id, { isSuper: true });
  await accepted(operator.delete(`/api/v2/installation/phonenumbers/${line}`));
  await accepted(operator.post('/api/v2/installation/phonenumbers', { Number: '2075550199', AccountId: id }));
  expect((await ward.jumpTo(NOON)).texts).toMatchObject([{ to: `+1${PATIENT}`, from: '+12075550199' }]);
});
