import { downloadDocument } from '@hearthline/shared-api/events';
import type { Module } from '../../core/context';
import { route } from '../../core/http/route';
import { documentDownload, readDocument } from './documents';

const READERS = { permission: ['Calendar:Read', 'Templates:Read', 'Library:Read', 'Reports:93'] };

export const documentsModule = (): Module => ({
  routes: [
    route(downloadDocument, READERS, async ({ tx, params, reply }) =>
      documentDownload(reply, await readDocument(tx, params.id, 'attachment', 'recording')),
    ),
  ],
});
