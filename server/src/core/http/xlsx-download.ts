import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { Zip, ZipDeflate } from 'fflate';
import {
  type Cell,
  rowXml,
  SHEET_END,
  type SheetColumn,
  sheetPath,
  sheetStart,
  SPREADSHEET_TYPE,
  workbookParts,
} from './xlsx-parts';

export interface Sheet {
  name: string;
  columns: SheetColumn[];
  rows: AsyncIterable<Cell[]> | Iterable<Cell[]>;
}

const CHUNK_LENGTH = 50_000;

/** A workbook's bytes, made only as fast as they are taken, so that memory does not grow with the rows. */
export async function* workbookBytes(sheets: Sheet[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  function addFile(path: string): ZipDeflate {
    const file = new ZipDeflate(path, { level: 3 });
    zip.add(file);
    return file;
  }

  for (const [path, xml] of workbookParts(sheets.map(({ name }) => name)))
    addFile(path).push(Buffer.from(xml), true);
  for (const [index, { columns, rows }] of sheets.entries()) {
    const file = addFile(sheetPath(index + 1));
    let xml = sheetStart(columns);
    let number = 1;
    for await (const row of rows) {
      xml += rowXml(row, ++number);
      if (xml.length < CHUNK_LENGTH) continue;
      file.push(Buffer.from(xml));
      xml = '';
      yield* ready.splice(0);
    }
    file.push(Buffer.from(xml + SHEET_END), true);
  }
  zip.end();
  yield* ready;
}

/** A download in which text stays text. A failure breaks the connection: a short file never passes for a whole one. */
export function xlsxDownload(reply: FastifyReply, fileName: string, sheets: Sheet[]): Readable {
  const plain = fileName.replace(/[^\w .-]/g, '_');
  const encoded = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  void reply
    .type(`${SPREADSHEET_TYPE}.sheet`)
    .header('Content-Disposition', `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`);
  return Readable.from(workbookBytes(sheets), { objectMode: false });
}
