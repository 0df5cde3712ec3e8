import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { paced } from '../paced';
import { fileNameParameter } from './file-name';

/** A Date is written as its UTC fields show it, since a workbook knows no zones. */
export type Cell = string | number | Date | null;

export type SheetColumn = [heading: string, width: number];

export interface Sheet {
  name: string;
  columns: SheetColumn[];
  rows: AsyncIterable<Cell[]> | Iterable<Cell[]>;
}

/** The Text format keeps a user's words from becoming a formula even when the cell is edited. */
const TEXT = { numFmt: '@' };
const TIME = { numFmt: 'm/d/yyyy h:mm AM/PM' };

/** Excel calls a workbook with a longer cell damaged. */
const LONGEST_CELL = 32_767;
const CUT = '… (cut: too long for a cell)';

/** What XML cannot hold is written _xHHHH_, and so is an underscore that would be read as the start of one. */
const fitToCell = (text: string) =>
  (text.length > LONGEST_CELL ? text.slice(0, LONGEST_CELL - CUT.length) + CUT : text).replace(
    /[\uFFFE\uFFFF]|(?![\t\n\r])\p{Cc}|_(?=x[\dA-Fa-f]{4}_)/gu,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

async function writeWorkbook(sheets: Sheet[], stream: PassThrough): Promise<void> {
  // It is large, and most processes never export.
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
  for (const { name, columns, rows } of sheets) {
    const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
    sheet.columns = columns.map(([header, width]) => ({ header, width }));
    sheet.getRow(1).font = { name: 'Calibri', size: 11, bold: true };
    for await (const cells of paced(rows)) {
      const row = sheet.addRow(
        cells.map((cell) => (typeof cell === 'string' ? fitToCell(cell) || null : cell)),
      );
      row.eachCell((cell) => {
        if (typeof cell.value !== 'number') cell.style = cell.value instanceof Date ? TIME : TEXT;
      });
      row.commit();
      // The library takes rows as fast as they come, so wait here for its compressor and for the reader.
      await (stream.writableNeedDrain ? once(stream, 'drain') : nextTurn());
      if (stream.destroyed) return;
    }
    sheet.commit();
  }
  await workbook.commit();
}

/** A workbook's bytes, made only as fast as they are taken, so that memory does not grow with the rows. */
export async function* workbookBytes(sheets: Sheet[]): AsyncGenerator<Uint8Array> {
  const bytes = new PassThrough();
  writeWorkbook(sheets, bytes).catch((error: Error) => bytes.destroy(error));
  yield* bytes;
}

/** A download in which text stays text. A failure breaks the connection: a short file never passes for a whole one. */
export function xlsxDownload(reply: FastifyReply, fileName: string, sheets: Sheet[]): Readable {
  const plain = fileName.replace(/[^\w .-]/g, '_');
  void reply
    .type('application/vnd.openxmlformats-officedocument.spreadsheetml.sheet')
    .header('Content-Disposition', `attachment; filename="${plain}"; ${fileNameParameter(fileName)}`);
  return Readable.from(workbookBytes(sheets), { objectMode: false });
}
