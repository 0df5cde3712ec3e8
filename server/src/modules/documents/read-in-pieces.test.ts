import { randomBytes } from 'node:crypto';
import { portalForTests } from '../../testing';
import { storeDocument } from './documents';
import { readRecording } from './read-in-pieces';

const portal = portalForTests();

test('a recording is read whole and once, and only for its own account', async () => {
  const { database } = portal.context;
  const [own, other] = [await portal.addAccount(), await portal.addAccount()];
  const file = { name: 'a.wav', type: 'audio/wav', data: randomBytes(1_200_000) };
  const [id, pictureId] = await database.asAccount(own.id, async (tx) => [
    await storeDocument(tx, 'recording', file),
    await storeDocument(tx, 'note', file),
  ]);

  const [first, second] = await Promise.all([1, 2].map(() => readRecording(database, own.id, id)));
  expect(first.data.equals(file.data)).toBe(true);
  expect([second === first, (await readRecording(database, own.id, id)) === first]).toEqual([true, true]);
  await expect(readRecording(database, other.id, id)).rejects.toThrow(`Document ${id}`);
  await expect(readRecording(database, own.id, pictureId)).rejects.toThrow(`Document ${pictureId}`);
});
