import * as api from '@hearthline/shared-api/followup';
import { ADD_PATIENTS } from '@hearthline/shared-api/followup';
import { IMPORT_MAX_BYTES } from '@hearthline/shared-api/people';
import type { Context } from '../../../core/context';
import { type Route, routeWithoutTransaction } from '../../../core/http/route';
import { streamImport } from '../../tabular';
import { importFile } from './import-file';

export const importRoutes = (context: Context): Route[] => [
  routeWithoutTransaction(
    api.importDischarges,
    ADD_PATIENTS,
    ({ actor, body, query }) => importFile(context, actor, body, query),
    { bodyLimit: IMPORT_MAX_BYTES },
  ),
  routeWithoutTransaction(
    api.importDischargesWithProgress,
    ADD_PATIENTS,
    async ({ actor, body, query, reply }) =>
      streamImport(reply, (onProgress) => importFile(context, actor, body, query, onProgress)),
    { bodyLimit: IMPORT_MAX_BYTES },
  ),
];
