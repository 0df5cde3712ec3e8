import type { CurrentRoster } from '../modules/people/import/import-plan';
import { readRoster } from '../modules/people/import/read-roster';

const today = '2026-12-25';

export const NOBODY: CurrentRoster = {
  profiles: [],
  groups: [{ id: 1, name: 'Family', isBuiltIn: true, isReadOnly: true }],
  members: [],
  links: [],
  archived: new Map(),
  stopped: new Set(),
};

export const read = (file: string | Buffer, options = {}) =>
  readRoster(Buffer.from(file), { today, ...options });
export const valuesOf = async (file: string | Buffer) => (await read(file)).rows.map((row) => row.values);
