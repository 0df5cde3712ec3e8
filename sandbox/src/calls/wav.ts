const HEADER_BYTES = 44;
const SAMPLE_RATE = 8000;

/** A 440 Hz tone as a telephone would record it: 8 kHz, 16 bits, mono. */
export function toneWav(seconds = 2): Buffer {
  const samples = Math.round(seconds * SAMPLE_RATE);
  const wav = Buffer.alloc(HEADER_BYTES + samples * 2);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(SAMPLE_RATE * 2, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(16, 34);
  wav.write('data', 36);
  wav.writeUInt32LE(samples * 2, 40);
  for (let at = 0; at < samples; at++)
    wav.writeInt16LE(
      Math.round(8000 * Math.sin((2 * Math.PI * 440 * at) / SAMPLE_RATE)),
      HEADER_BYTES + at * 2,
    );
  return wav;
}

export const isWav = (data: Buffer) =>
  data.length > HEADER_BYTES && /^RIFF.{4}WAVE/s.test(data.toString('latin1', 0, 12));

/** To the nearest second, and at least one. */
export function secondsOf(sound: Buffer): number {
  const format = isWav(sound) ? sound.indexOf('fmt ') : -1;
  const bytesPerSecond = format >= 0 && format + 20 <= sound.length && sound.readUInt32LE(format + 16);
  return Math.max(1, Math.round((sound.length - HEADER_BYTES) / (bytesPerSecond || SAMPLE_RATE * 2)));
}
