import { exportReport, type ReportDetail, runReport } from '@hearthline/shared-api/reports';
import { callApi, isApiError, useApi } from '@hearthline/shared-auth';
import { saveFile, toast, useLoadFailure, useSchemaForm, useUrlState } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useEffect, useMemo, useTransition } from 'react';
import * as v from 'valibot';
import { type Criteria, criteriaSchema, hasPeriod, readAddress, toAddress, toRequest } from './criteria';
import { month, thisMinute } from './periods';

/** More would be slow on an old laptop, and nobody pages through them. */
const MOST_ROWS = 5000;

/**
 * A report's form, rows and export. The address holds what was run. With a `fixedContext` the page is that
 * report's own, and opens on this month; without, the reader chooses and nothing runs until asked.
 */
export function useReport(report: ReportDetail, fixedContext?: Criteria['context']) {
  const time = useAccountTime();
  const [params, change] = useUrlState();
  const schema = useMemo(() => criteriaSchema(report), [report]);

  const addressed = readAddress(params, report);
  const asked = fixedContext ? { texts: {}, ...month(time), ...addressed, context: fixedContext } : addressed;
  const isValid = v.is(schema, asked);
  const form = useSchemaForm(schema, asked ?? { context: 'Account', texts: {}, ...thisMinute(time) });

  // Back and Forward change the address under the form, and a link may hold a mistake.
  const askedText = asked && JSON.stringify(asked);
  const isDated = hasPeriod(report);
  const { reset, trigger } = form;
  useEffect(() => {
    if (!askedText) return;
    // A report without a period leaves one ready for the next that is chosen.
    reset({ ...(JSON.parse(askedText) as Criteria), ...(!isDated && thisMinute(time)) });
    if (!isValid) void trigger();
  }, [askedText, isValid, isDated, time, reset, trigger]);

  const request = asked && isValid ? toRequest(asked, report, time) : undefined;
  const result = useApi(runReport, request ? { body: { ...request, Limit: MOST_ROWS } } : null, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    dedupingInterval: 0,
  });
  const failure = useLoadFailure(result);

  function run(criteria: Criteria) {
    const isSame = JSON.stringify(toRequest(criteria, report, time)) === JSON.stringify(request);
    if (isSame) return void result.mutate();
    const context = fixedContext ? null : criteria.context;
    change({ ...toAddress(criteria, report), context, page: null }, { push: true });
  }

  const [isExporting, startExporting] = useTransition();
  function download(criteria: Criteria) {
    // So that the table and the file are of the same period.
    run(criteria);
    startExporting(async () => {
      try {
        saveFile('report.csv', await callApi(exportReport, { body: toRequest(criteria, report, time) }));
      } catch (error) {
        toast.error(
          isApiError(error) && error.status !== 401 ? `The export failed. ${error.message}` : error,
        );
      }
    });
  }

  return {
    form,
    run: form.handleSubmit(run),
    download: form.handleSubmit(download),
    isExporting,
    /** What the rows are of. */
    shown: request && asked,
    result,
    /** Why the server will not run it as asked, which trying again cannot mend. */
    refusal: failure && [400, 403, 404].includes(failure.status) ? failure.message : undefined,
  };
}

export type ReportRun = ReturnType<typeof useReport>;
