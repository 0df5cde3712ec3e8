/** PCM, floating point, A-law, mu-law, and the wrapper that editors put round the first two. */
const PLAYABLE_FORMATS = [1, 3, 6, 7, 0xfffe];

/** Judges a file by its content, whatever its name says. */
export function whyNotWav(data: Uint8Array): string | undefined {
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const word = (at: number) => String.fromCharCode(...data.subarray(at, at + 4));
  if (word(0) !== 'RIFF' || word(8) !== 'WAVE') return 'The recording is not a wav file.';
  let format: number | undefined;
  for (let at = 12; at + 10 <= data.length; at += 8 + Math.ceil(view.getUint32(at + 4, true) / 2) * 2) {
    if (word(at) === 'fmt ') format = view.getUint16(at + 8, true);
    if (word(at) !== 'data' || format === undefined) continue;
    return PLAYABLE_FORMATS.includes(format)
      ? undefined
      : 'The recording is compressed. Save it as a plain (PCM) wav file.';
  }
  return 'The recording holds no sound.';
}
