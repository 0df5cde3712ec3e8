import { SEE_EVENTS } from '@hearthline/shared-api/events';
import { exportProof, getProof, proofWorkbookName } from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import { inBackground } from '../../../core/database/give-way';
import { type Route, routeWithoutTransaction as route } from '../../../core/http/route';
import { xlsxDownload } from '../../../core/http/xlsx-download';
import { recordAudit } from '../../audit';
import { bulkReader } from '../short-reads';
import { outlineProof } from './outline-proof';
import { proofSheets } from './proof-sheets';
import { readProof } from './read-proof';

export const proofRoutes = ({ database }: Context): Route[] => [
  route(getProof, SEE_EVENTS, async ({ actor, params, query }) => {
    const read = bulkReader(database, actor);
    return inBackground(async () => readProof(read, await outlineProof(read, params), query));
  }),
  route(exportProof, SEE_EVENTS, async ({ actor, params, reply }) => {
    const read = bulkReader(database, actor);
    const outline = await inBackground(() => outlineProof(read, params));
    const { EventId, Name, Date } = outline.facts;
    await read((tx) =>
      recordAudit(tx, actor, {
        action: 'proof.exported',
        subject: EventId,
        details: { name: Name, date: Date },
      }),
    );
    return xlsxDownload(reply, proofWorkbookName(outline.facts), proofSheets(read, outline));
  }),
];
