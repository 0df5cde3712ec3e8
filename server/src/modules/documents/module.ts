import { downloadDocument } from '@hearthline/shared-api';
import type { Module } from '../../core/context';
import { route } from '../../core/http/route';
import { documentDownload, readDocument } from './documents';

export function documentsModule(): Module {
  return {
    routes: [
      route(
        downloadDocument,
        { permission: ['Calendar:Read', 'Templates:Read', 'Library:Read', 'Reports:93'] },
        async ({ tx, params, reply }) =>
          documentDownload(reply, await readDocument(tx, params.id, 'attachment', 'recording')),
      ),
    ],
  };
}
