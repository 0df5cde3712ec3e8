import * as v from 'valibot';
import { defineCall } from '../call';
import { flag } from '../fields';
import { ProfileDetails, ProfileValues } from './profile';
import { ProfileFilter } from './profile-calls';

export const IMPORT_MAX_BYTES = 20 * 1024 * 1024;
export const IMPORT_MAX_ROWS = 50_000;
export const IMPORT_TOO_LARGE = 'The file is larger than 20 MB. Split it and import each part.';

export const IMPORT_ACTIONS = ['Created', 'Updated', 'Unchanged', 'Refused'] as const;
export type ImportAction = (typeof IMPORT_ACTIONS)[number];

export const ImportRemark = v.object({
  /** The heading as the file spells it; empty when the remark is about the whole row. */
  Column: v.string(),
  Message: v.string(),
});
export type ImportRemark = v.InferOutput<typeof ImportRemark>;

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
});
export type ImportRow = v.InferOutput<typeof ImportRow>;

export const ImportResult = v.object({
  Created: v.number(),
  Updated: v.number(),
  Unchanged: v.number(),
  Refused: v.number(),
  Rows: v.array(ImportRow),
  /** Each heading of the file with what it was read as, or null when the column is ignored. */
  Columns: v.array(v.object({ Heading: v.string(), ReadAs: v.nullable(v.string()) })),
  NewGroups: v.array(v.string()),
  /** What was decided for the whole file, such as the order of day and month. */
  Notes: v.array(v.string()),
});
export type ImportResult = v.InferOutput<typeof ImportResult>;

export const importProfiles = defineCall({
  method: 'POST',
  path: '/api/v2/Profiles/import',
  summary: 'Import a CSV or TSV roster, sent as the raw body. With dryRun, only say what would happen.',
  query: v.object({
    dryRun: v.optional(flag('dryRun'), false),
    /** The type of the rows that state none. */
    defaultType: v.optional(ProfileDetails.entries.UserType),
  }),
  body: 'file',
  response: ImportResult,
});

export const exportProfiles = defineCall({
  method: 'GET',
  path: '/api/v2/Profiles/export',
  summary: 'Every profile that matches, as profiles.csv. The file imports unchanged.',
  query: ProfileFilter,
  response: 'file',
});
