import { parseCalendarDate } from '@hearthline/shared-api';
import { exportProof, getProof, NOT_ALL_LISTED, proofWorkbookName } from '@hearthline/shared-api/reports';
import { callApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  EmptyState,
  ErrorPage,
  Notice,
  Page,
  Skeleton,
  type SystemStyleObject,
  useUrlState,
} from '@hearthline/shared-ui';
import { FileCheck, Printer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useParams } from 'react-router-dom';
import { ExportButton } from '../../export-button';
import { usePage } from '../../paging/use-page';
import { paceFor, pageIn } from '../../paging/use-paging';
import { usePrintWhole } from '../../paging/use-print-whole';
import { ProofFacts } from './proof-facts';
import { filtersIn, ProofLists } from './proof-lists';

const PER_PAGE = 100;
const WHILE_SENDING_MS = 5000;
/** Carriers report on a message for some minutes after it has left. */
const LATE_REPORTS_MS = 10 * 60_000;

const NOTHING_SENT = {
  Scheduled: 'This message has not been sent yet.',
  Missed: 'This message was missed, so nobody got it.',
  Cancelled: 'This message was cancelled before it left.',
  Sending: 'No call, text or e-mail has gone to anybody.',
  Complete: 'No call, text or e-mail went to anybody.',
};

const onPaper: SystemStyleObject = {
  _print: {
    '& > div': { display: 'block', p: '0', '& > *': { mb: '3' } },
    '& a, & button': { display: 'none' },
    '& section': { p: '0', border: '0', boxShadow: 'none' },
    '& section > :first-of-type': { mb: '1', breakAfter: 'avoid' },
  },
};

function ProofOfNotification({ id, date }: { id: string; date: string }) {
  const [pace, setPace] = useState(0);
  const [address] = useUrlState();
  const [params, filters] = [{ id, date }, filtersIn(address)];
  const query = { ...filters, page: pageIn(address), perpage: PER_PAGE };
  const load = usePage(getProof, { params, query }, pace);
  const isPartial = load.isEarlier || (load.data?.Pagination.TotalPages ?? 0) > 1;
  // The filters may be changed while everybody is being read.
  const readWhole = async () => ({ proof: await callApi(getProof, { params, query: filters }), filters });
  const printing = usePrintWhole(isPartial ? readWhole : undefined);
  const proof = printing.whole?.proof ?? load.data;
  const entries = proof ? proof.Totals.Residents + proof.Totals.Others : 0;
  const age = proof ? Date.parse(proof.PreparedAtUtc) - Date.parse(proof.DueAtUtc) : Infinity;
  const isUnfinished = proof?.Status === 'Sending' || Math.abs(age) < LATE_REPORTS_MS;
  const wanted = isUnfinished ? paceFor(WHILE_SENDING_MS, entries) : 0;
  useEffect(() => setPace(wanted), [wanted]);
  const hasPeople = proof && entries > 0;

  return (
    <Box css={onPaper}>
      <Page
        title="Proof of Notification"
        purpose="Who was told for each resident, how, when, and in what words."
        back={{ to: `/events/${id}/results/${date}`, label: 'Results' }}
        actions={
          hasPeople && (
            <>
              <ExportButton
                fileName={proofWorkbookName(proof)}
                fetchFile={() => callApi(exportProof, { params })}
              />
              <Button
                colorPalette="brand"
                onClick={printing.start}
                loading={printing.isLoading}
                loadingText="Preparing"
              >
                <Printer aria-hidden /> Print
              </Button>
            </>
          )
        }
        load={load}
      >
        {!proof && (
          <>
            <Skeleton h="36" borderRadius="l3" />
            <Skeleton h="80" borderRadius="l3" />
          </>
        )}
        {proof?.IsSandbox && (
          <Notice status="warning">
            <b>Sandbox.</b> Messages marked so went to the sandbox, not to real phones or mailboxes.
          </Notice>
        )}
        {proof?.Status === 'Sending' && (
          <Notice>Messages are still going out, so this proof is not final.</Notice>
        )}
        {proof?.HasUnlisted && <Notice status="warning">{NOT_ALL_LISTED}</Notice>}
        {proof && <ProofFacts proof={proof} />}
        {hasPeople && (
          <ProofLists
            proof={proof}
            filters={printing.whole?.filters ?? filters}
            isPartial={isPartial && !printing.whole}
          />
        )}
        {proof && !hasPeople && (
          <Box layerStyle="surface">
            <EmptyState
              icon={FileCheck}
              title="Nobody has been told"
              description={NOTHING_SENT[proof.Status]}
            />
          </Box>
        )}
      </Page>
    </Box>
  );
}

export default function ProofPage() {
  const { id = '', date = '' } = useParams();
  const day = parseCalendarDate(date);
  if (!day || !/^\d{1,9}$/.test(id)) return <ErrorPage status={404} />;
  return <ProofOfNotification key={`${id}/${day}`} id={id} date={day} />;
}
