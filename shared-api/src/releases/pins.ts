import * as v from 'valibot';
import { ArtifactName, ArtifactVersion, type Versions } from './names';

/** As a pin's version: run without this remote. */
export const LEFT_OUT = 'none';

/** Only names and versions fit, so no pin can name an address. */
export const Pins = v.pipe(
  v.custom<Versions>(
    (given) => typeof given === 'object' && given !== null && !Array.isArray(given),
    'Pins are an object such as { "people": "1.2.0" }',
  ),
  v.maxEntries(100, 'There may be at most 100 pins'),
  v.record(
    ArtifactName,
    v.pipe(
      v.string('A pin is a version, such as 1.2.0'),
      v.check(
        (text) => text === LEFT_OUT || v.is(ArtifactVersion, text),
        'A pin is a version, such as 1.2.0',
      ),
    ),
  ),
);

/** The value of a link's `pins` parameter: `inbox@2.0.0,people@1.2.0`. */
export function formatPins(pins: Versions): string {
  return Object.entries(pins)
    .map(([name, version]) => `${name}@${version}`)
    .sort()
    .join(',');
}

/** Null when any part is not a name and a version. */
export function parsePins(text: string): Versions | null {
  const pairs = text.split(',').map((pin) => pin.trim().split('@'));
  const result = v.safeParse(Pins, Object.fromEntries(pairs));
  if (!result.success) return null;
  // The schema drops a key such as __proto__ without a word.
  const isKept = ([name = '', ...rest]: string[]) => rest.length === 1 && Object.hasOwn(result.output, name);
  return pairs.every(isKept) ? result.output : null;
}
