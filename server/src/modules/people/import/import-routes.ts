import * as api from '@hearthline/shared-api/people';
import { IMPORT_MAX_BYTES } from '@hearthline/shared-api/people';
import type { Context } from '../../../core/context';
import { inBackground } from '../../../core/database/give-way';
import { csvDownload } from '../../../core/http/csv-download';
import { type Route, routeWithoutTransaction } from '../../../core/http/route';
import { streamImport } from '../../tabular';
import { exportRoster } from './export-roster';
import { importRoster } from './import-roster';

export const importRoutes = (context: Context): Route[] => [
  routeWithoutTransaction(
    api.importProfiles,
    { permission: 'Profiles:Create' },
    ({ actor, body, query }) => inBackground(() => importRoster(context, actor, body, query)),
    { bodyLimit: IMPORT_MAX_BYTES },
  ),

  routeWithoutTransaction(
    api.importProfilesWithProgress,
    { permission: 'Profiles:Create' },
    async ({ actor, body, query, reply }) =>
      streamImport(reply, (onProgress) =>
        inBackground(() => importRoster(context, actor, body, query, onProgress)),
      ),
    { bodyLimit: IMPORT_MAX_BYTES },
  ),

  routeWithoutTransaction(
    api.exportProfiles,
    { permission: 'Profiles:Read' },
    async ({ actor, query, reply }) => {
      const { headings, rows } = await exportRoster(context, actor, query);
      return csvDownload(reply, 'profiles.csv', headings, rows);
    },
  ),
];
