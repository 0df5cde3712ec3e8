import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Versions = Record<string, string>;

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** As a pin's version: run without this remote. */
export const LEFT_OUT = 'none';

/** The file of pins that this run was given, if any. A relative path starts at the project's root. */
export const PINS_FILE = process.env.PINS_FILE ? resolve(ROOT, process.env.PINS_FILE) : undefined;

export function readPins(file: string): Versions {
  try {
    const pins: unknown = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
    const isObject = typeof pins === 'object' && pins !== null && !Array.isArray(pins);
    if (isObject && Object.values(pins).every((version) => typeof version === 'string'))
      return pins as Versions;
    throw new Error('it must be an object such as { "people": "1.2.0" }');
  } catch (error) {
    throw new Error(`${file} is not a file of pins: ${(error as Error).message}`, { cause: error });
  }
}
