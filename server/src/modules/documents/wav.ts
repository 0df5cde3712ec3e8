/** PCM, floating point, A-law, mu-law, and the wrapper that editors put round the first two. */
const PLAYABLE_FORMATS = [1, 3, 6, 7, 0xfffe];

/** Judges a file by its content, whatever its name says. */
export function whyNotWav(data: Buffer): string | undefined {
  const word = (at: number) => data.toString('latin1', at, at + 4);
  if (word(0) !== 'RIFF' || word(8) !== 'WAVE') return 'The recording is not a wav file.';
  let format: number | undefined;
  for (let at = 12; at + 10 <= data.length; at += 8 + Math.ceil(data.readUInt32LE(at + 4) / 2) * 2) {
    if (word(at) === 'fmt ') format = data.readUInt16LE(at + 8);
    if (word(at) !== 'data' || format === undefined) continue;
    return PLAYABLE_FORMATS.includes(format)
      ? undefined
      : 'The recording is compressed. Save it as a plain (PCM) wav file.';
  }
  return 'The recording holds no sound.';
}
