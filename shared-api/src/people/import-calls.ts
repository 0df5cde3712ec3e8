import * as v from 'valibot';
import { defineCall } from '../call';
import type { ErrorBody } from '../error-body';
import { flag, oneOf } from '../fields';
import { ProfileDetails, ProfileValues } from './profile';
import { ProfileFilter } from './profile-calls';

export const IMPORT_MAX_BYTES = 20 * 1024 * 1024;
export const IMPORT_MAX_ROWS = 50_000;
export const IMPORT_MAX_UNPACKED_BYTES = 150 * 1024 * 1024;
export const IMPORT_TOO_LARGE = 'The file is larger than 20 MB. Split it and import each part.';

export const IMPORT_ACTIONS = ['Created', 'Updated', 'Unchanged', 'Refused'] as const;
export type ImportAction = (typeof IMPORT_ACTIONS)[number];

export const ImportRemark = v.object({
  /** The heading as the file spells it; empty when the remark is about the whole row. */
  Column: v.string(),
  Message: v.string(),
});
export type ImportRemark = v.InferOutput<typeof ImportRemark>;

export const DATE_ORDERS = ['month-first', 'day-first'] as const;
/** Those that a file does not declare, and that its bytes do not always tell apart. */
export const GUESSED_ENCODINGS = ['Windows-1252', 'MacRoman'] as const;

/** In a mapping, the column is left out. */
export const IGNORED_COLUMN = 'Ignore';
/** The answer that a row is none of the profiles that it resembles. */
export const NEW_PERSON = 'new';

export const ImportQuestion = v.object({
  /** Names the question in `matches`. */
  Key: v.string(),
  Candidates: v.array(v.object({ ProfileId: v.string(), Description: v.string() })),
  /** A candidate's id, `new`, or null while it is open. */
  Answer: v.nullable(v.string()),
});
export type ImportQuestion = v.InferOutput<typeof ImportQuestion>;

/** How the file is laid out. A refusal for want of a column carries it too, so that a mapping can be made. */
export const ImportLayout = v.object({
  /** How a file that is not Unicode was read. `encoding` chooses the other. */
  Encoding: v.optional(v.picklist(GUESSED_ENCODINGS)),
  Columns: v.array(
    v.object({
      /** From 1. */
      Position: v.number(),
      Heading: v.string(),
      /** The label and the id of what it was read as; null when the column is ignored. */
      ReadAs: v.nullable(v.string()),
      Field: v.nullable(v.string()),
      /** Its first value. */
      Sample: v.string(),
    }),
  ),
  /** What a column can be mapped to. */
  Fields: v.array(v.object({ Id: v.string(), Label: v.string() })),
  /** A workbook's sheets that hold anything, and the one that was read. */
  Sheets: v.array(v.string()),
  Sheet: v.nullable(v.string()),
});
export type ImportLayout = v.InferOutput<typeof ImportLayout>;

export const ImportRow = v.object({
  /** The line of the file on which the row starts, from 1. */
  Line: v.number(),
  Action: v.picklist(IMPORT_ACTIONS),
  /** The profile after the import. Of a refused row, what could be read. */
  Profile: v.partial(ProfileValues),
  /** Why the row is refused. */
  Problems: v.array(ImportRemark),
  /** What was mended or left out of a row that is not refused. */
  Notes: v.array(ImportRemark),
  /** What an update changes. */
  Changes: v.array(v.object({ Field: v.string(), From: v.string(), To: v.string() })),
  /** "Is this the same person?" The row is refused until it is answered. */
  Question: v.optional(ImportQuestion),
});
export type ImportRow = v.InferOutput<typeof ImportRow>;

export const ImportResult = v.object({
  Created: v.number(),
  Updated: v.number(),
  Unchanged: v.number(),
  Refused: v.number(),
  Rows: v.array(ImportRow),
  ...ImportLayout.entries,
  NewCustomFields: v.array(v.string()),
  NewGroups: v.array(v.string()),
  /** What was decided for the whole file, such as the order of day and month. */
  Notes: v.array(v.string()),
  /** A date that the file leaves open to two readings, which `dateOrder` settles. */
  AmbiguousDate: v.nullable(v.string()),
  /** The refused rows with their causes, as CSV that can be mended and imported. */
  RefusedFile: v.nullable(v.string()),
});
export type ImportResult = v.InferOutput<typeof ImportResult>;

const pairs = (name: string, example: string) =>
  v.optional(
    v.pipe(
      v.string(`${name} must be given once`),
      v.regex(/^([\d.]+:[\w.-]+(,|$))*$/, `${name} must be pairs such as ${example}`),
      v.transform(
        (text) =>
          new Map(
            text
              .split(',')
              .filter(Boolean)
              .map((pair) => pair.split(':') as [string, string]),
          ),
      ),
    ),
  );

export const ImportQuery = v.object({
  dryRun: v.optional(flag('dryRun'), false),
  /** The type of the rows that state none. */
  defaultType: v.optional(ProfileDetails.entries.UserType),
  sheet: v.optional(v.string('sheet must be given once')),
  /** Positions with one of `Fields` each. The other columns are recognized by their headings. */
  mapping: pairs('mapping', `3:MobilePhone,4:${IGNORED_COLUMN}`),
  encoding: v.optional(oneOf('encoding', GUESSED_ENCODINGS)),
  dateOrder: v.optional(oneOf('dateOrder', DATE_ORDERS)),
  /** The keys of questions with their answers. */
  matches: pairs('matches', `12:PROFILE-ID,14:${NEW_PERSON}`),
  /** Answers the other questions. `same` takes a candidate only where there is just one. */
  otherMatches: v.optional(oneOf('otherMatches', ['same', NEW_PERSON])),
});
export type ImportQuery = v.InferOutput<typeof ImportQuery>;

export const importProfiles = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/import',
  summary: 'Import a CSV, TSV or xlsx roster, sent as the raw body. With dryRun, only say what would happen.',
  query: ImportQuery,
  body: 'file',
  response: ImportResult,
});

export interface ImportProgress {
  Step: 'Reading' | 'Matching' | 'Saving';
  Done: number;
  Total: number;
}

/** Progress, then either the rows in batches and the rest of the result, or a refusal. */
export type ImportEvent<Result extends { Rows: unknown[] } = ImportResult> =
  | { Progress: ImportProgress }
  | { Rows: Result['Rows'] }
  | { Result: Omit<Result, 'Rows'> }
  | { Refusal: ErrorBody & { Layout?: ImportLayout } };

export const importProfilesWithProgress = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/import/progress',
  summary:
    'The same import, answered while it runs as lines of JSON: Progress, then Rows and Result, or Refusal.',
  query: ImportQuery,
  body: 'file',
  response: 'file',
});

export const exportProfiles = defineCall({
  method: 'GET',
  path: '/api/v2/Profiles/export',
  summary: 'Every profile that matches, as profiles.csv. The file imports unchanged.',
  query: ProfileFilter,
  response: 'file',
});
