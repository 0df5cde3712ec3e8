import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { type Sheet, workbookBytes } from './xlsx-download';

const workbookOf = (rows: Sheet['rows']) => workbookBytes([{ name: 'One', columns: [['Words', 10]], rows }]);

test('what XML or Excel cannot hold is escaped or visibly cut', async () => {
  const files = unzipSync(await buffer(workbookOf([['a\u0007_x0041_<'], ['z'.repeat(40_000)]])));
  const xml = strFromU8(files['xl/worksheets/sheet1.xml']);
  expect(xml).toContain('>a_x0007__x005F_x0041_&lt;<');
  expect(/>(z+….*?)</.exec(xml)[1]).toHaveLength(32_767);
});

test('rows are read only as the bytes are taken, and a failure among them fails the download', async () => {
  let read = 0;
  const bytes = workbookOf(
    (function* () {
      while (++read < 20_000) yield [`Row ${read}`];
      throw new Error('The database went away');
    })(),
  );
  await bytes.next();
  expect(read).toBeLessThan(2000);
  await expect(buffer(bytes)).rejects.toThrow('The database went away');
});
