import { crc32, deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT] = [480, 320];

function colorAt(x: number, y: number): number[] {
  if (y > 255 + 14 * Math.sin(x / 70)) return [47, 92, 72];
  if (y > 210 + 24 * Math.sin(x / 55 + 2)) return [84, 125, 118];
  if (y > 175 + 30 * Math.sin(x / 85 + 4)) return [125, 143, 168];
  if (Math.hypot(x - 330, y - 125) < 36) return [255, 236, 179];
  return [150 + y / 2, 190 + y / 12, 235 - y / 3];
}

function chunk(name: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** Hills at sunrise, as a PNG. */
export function samplePicture(): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(WIDTH, 0);
  header.writeUInt32BE(HEIGHT, 4);
  const rowLength = 1 + WIDTH * 3;
  const pixels = Buffer.alloc(HEIGHT * rowLength);
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++) pixels.set(colorAt(x, y), y * rowLength + 1 + x * 3);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
