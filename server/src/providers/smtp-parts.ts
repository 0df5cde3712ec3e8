// The parts of a mail, encoded apart from it, so that what many mails share is encoded once.
import { convert } from 'html-to-text';
import { detectMimeType } from 'nodemailer/lib/mime-funcs';
import MimeNode from 'nodemailer/lib/mime-node';
import { encode, wrap } from 'nodemailer/lib/qp';
import { giveWay, pacedBytes, PIECE_BYTES, piecesOf } from '../core/paced';

/** Bytes as they go to the mail server. Two of one kind, one after the other, are again one. */
export type Encoded = Buffer[];

/** They make one line of base64. */
const LINE_BYTES = 57;

export const textOf = (html: string) => convert(html, { wordwrap: false });

/** As quoted-printable. It ends in a soft line break, so that any other text may follow. */
export function encodeText(text: string): Encoded {
  if (text === '') return [];
  return piecesOf(Buffer.from(`${wrap(encode(text.replace(/\r?\n/g, '\r\n')), 75)}=\r\n`, 'latin1'));
}

const base64Lines = (bytes: Buffer) =>
  Buffer.from(bytes.toString('base64').replace(/.{1,76}/g, '$&\r\n'), 'latin1');

export async function encodeFile(pieces: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<Encoded> {
  const step = LINE_BYTES * Math.floor(PIECE_BYTES / 78);
  const encoded: Encoded = [];
  let rest = Buffer.alloc(0);
  for await (const piece of pieces) {
    for (rest = Buffer.concat([rest, piece]); rest.length > step; rest = rest.subarray(step)) {
      encoded.push(base64Lines(rest.subarray(0, step)));
      await giveWay();
    }
  }
  return [...encoded, base64Lines(rest)];
}

function partOf(type: string, headers: Record<string, string>, content: Encoded, filename?: string) {
  const node = new MimeNode('multipart/mixed').createChild(type, { filename }).addHeader(headers);
  const head = Buffer.from(`${node.buildHeaders()}\r\n\r\n`);
  const pieces = [head, ...content];
  const isLong = content.reduce((bytes, piece) => bytes + piece.length, 0) > PIECE_BYTES;
  return { raw: isLong ? pacedBytes(pieces) : Buffer.concat(pieces) };
}

export const textPart = (type: 'plain' | 'html', content: Encoded) =>
  partOf(`text/${type}; charset=utf-8`, { 'Content-Transfer-Encoding': 'quoted-printable' }, content);

export function filePart(name: string, content: Encoded) {
  // A part of the type message/* must not be base64.
  const type = detectMimeType(name).replace(/^message\/.*/, 'application/octet-stream');
  return partOf(
    type,
    { 'Content-Transfer-Encoding': 'base64', 'Content-Disposition': 'attachment' },
    content,
    name,
  );
}
