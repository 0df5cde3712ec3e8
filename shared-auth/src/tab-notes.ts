import { isEmbedded } from './portal-origin';

/** What the tabs of one browser tell each other. Tokens are never among it. */
type Note = 'last-input' | 'clock-offset' | 'ended-by' | 'changed-at' | 'event-at';

// For an embedded page, and for a browser that denies its storage.
const own = new Map<Note, string | undefined>();

export function readNote(note: Note): string | undefined {
  if (own.has(note) || isEmbedded()) return own.get(note);
  try {
    return localStorage.getItem(`hearthline-${note}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeNote(note: Note, value: string | number | undefined): void {
  const text = value?.toString();
  if (isEmbedded()) return void own.set(note, text);
  try {
    if (text === undefined) localStorage.removeItem(`hearthline-${note}`);
    else localStorage.setItem(`hearthline-${note}`, text);
  } catch {
    own.set(note, text);
  }
}
