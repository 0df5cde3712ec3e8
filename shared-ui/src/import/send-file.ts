import type { importDischargesWithProgress } from '@hearthline/shared-api/followup';
import type {
  ImportEvent,
  ImportLayout,
  importProfilesWithProgress,
  ImportProgress,
  ImportQuery,
} from '@hearthline/shared-api/people';
import type { Send } from '@hearthline/shared-ui';

/** What the user has said about the file. */
export interface Answers extends Pick<ImportQuery, 'sheet' | 'otherMatches'> {
  defaultType?: string;
  communication?: string;
  dateOrder?: string;
  encoding?: string;
  /** A field by the position of its column. */
  mapping?: Record<number, string>;
  /** A profile's id by the key of its question. */
  matches?: Record<string, string>;
}

export interface Upload {
  name: string;
  /** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
  bytes: Blob;
  answers: Answers;
}

/** A file that cannot be read as it stands, but may be with another sheet or other columns. */
export interface Unmapped {
  Message: string;
  Layout: ImportLayout;
}

const pairs = (record: Record<string, string> = {}) =>
  Object.entries(record)
    .filter(([, value]) => value)
    .map((pair) => pair.join(':'))
    .join();

export type ImportCall = typeof importProfilesWithProgress | typeof importDischargesWithProgress;

/** What the answer of every import has. */
export interface Imported extends ImportLayout {
  Rows: unknown[];
}

export async function sendFile<Result extends Imported>(
  send: Send,
  call: ImportCall,
  { bytes, answers }: Upload,
  dryRun: boolean,
  onProgress: (progress: ImportProgress) => void,
): Promise<Result | Unmapped> {
  const Rows: unknown[] = [];
  const endings: ImportEvent<Result>[] = [];
  await send(call, {
    body: bytes,
    query: { ...answers, dryRun, mapping: pairs(answers.mapping), matches: pairs(answers.matches) },
    onLine(line) {
      const event = JSON.parse(line) as ImportEvent<Result>;
      if ('Progress' in event) onProgress(event.Progress);
      else if ('Rows' in event) Rows.push(...event.Rows);
      else endings.push(event);
    },
  });
  for (const ending of endings) {
    if ('Result' in ending) return { ...ending.Result, Rows } as Result;
    if (!('Refusal' in ending)) continue;
    const { Message, Layout } = ending.Refusal;
    if (Layout) return { Message, Layout };
    throw new Error(Message);
  }
  throw new Error('The connection was lost. Try again: an import is saved whole or not at all.');
}
