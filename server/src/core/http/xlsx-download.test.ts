import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import excel from 'exceljs';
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

test('text stays text, even when it is edited, and numbers and times keep their kinds', async () => {
  const cells = ['=1+1', '007', 7, new Date('2041-01-10T23:30:00Z')];
  const { worksheets } = await new excel.Workbook().xlsx.load(await buffer(workbookOf([cells])));
  const read = cells.map((_, at) => worksheets[0].getCell(2, at + 1));
  expect(read.map(({ value }) => value)).toEqual(cells);
  expect(read.map(({ numFmt }) => numFmt)).toEqual(['@', '@', undefined, 'm/d/yyyy h:mm AM/PM']);
});
