import { encodeWav } from './encode-wav';

/** Five minutes at this rate stay under the 10 MB of a recording. */
const SAMPLE_RATE = 16_000;

/** A carrier plays only plain wav, and browsers and phones record in compressed formats. */
export async function toWav(recorded: Blob): Promise<Blob> {
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(
    await recorded.arrayBuffer(),
  );
  // Playing it into one channel mixes the two of a stereo recording.
  const mixer = new OfflineAudioContext(1, sound.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(mixer, { buffer: sound });
  source.connect(mixer.destination);
  source.start();
  const mixed = await mixer.startRendering();
  return new Blob([encodeWav(mixed.getChannelData(0), SAMPLE_RATE)], { type: 'audio/wav' });
}
