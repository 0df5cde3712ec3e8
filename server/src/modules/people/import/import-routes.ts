import { exportProfiles, IMPORT_MAX_BYTES, importProfiles } from '@hearthline/shared-api';
import type { Context } from '../../../core/context';
import { csvDownload } from '../../../core/http/csv-download';
import { routeWithoutTransaction, type Route } from '../../../core/http/route';
import { exportRoster } from './export-roster';
import { importRoster } from './import-roster';

export const importRoutes = (context: Context): Route[] => [
  routeWithoutTransaction(
    importProfiles,
    { permission: 'Profiles:Create' },
    ({ actor, body, query }) => importRoster(context, actor, body, query),
    { bodyLimit: IMPORT_MAX_BYTES },
  ),

  routeWithoutTransaction(
    exportProfiles,
    { permission: 'Profiles:Read' },
    async ({ actor, query, reply }) => {
      const { headings, rows } = await exportRoster(context, actor, query);
      return csvDownload(reply, 'profiles.csv', headings, rows);
    },
  ),
];
