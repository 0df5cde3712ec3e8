import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { FastifyReply } from 'fastify';
import { paced } from '../paced';

/** A download that Excel opens with its accents whole, and in which no user's text becomes a formula. */
export function csvDownload(
  reply: FastifyReply,
  fileName: string,
  headings: string[],
  rows: AsyncIterable<unknown[]>,
): Readable {
  void reply
    .type('text/csv; charset=utf-8')
    .header('Content-Disposition', `attachment; filename="${fileName}"`);
  const csv = stringify({
    bom: true,
    header: true,
    columns: headings,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
  // A failure destroys the stream, which breaks the connection: a short file never passes for a whole one.
  return pipeline(Readable.from(paced(rows)), csv, () => undefined);
}
