import { exportProof, getProof, proofWorkbookName, SEE_EVENTS } from '@hearthline/shared-api';
import { type Route, route } from '../../../core/http/route';
import { xlsxDownload } from '../../../core/http/xlsx-download';
import { recordAudit } from '../../audit';
import { readAccount } from '../../identity';
import { proofSheets } from './proof-sheets';
import { readProof } from './read-proof';

export const proofRoutes: Route[] = [
  route(getProof, SEE_EVENTS, ({ tx, params }) => readProof(tx, params.id, params.date)),
  route(exportProof, SEE_EVENTS, async ({ tx, actor, params, reply }) => {
    const proof = await readProof(tx, params.id, params.date);
    const details = { name: proof.Name, date: proof.Date };
    await recordAudit(tx, actor, { action: 'proof.exported', subject: proof.EventId, details });
    const { time_zone } = await readAccount(tx);
    return xlsxDownload(reply, proofWorkbookName(proof), proofSheets(proof, time_zone));
  }),
];
