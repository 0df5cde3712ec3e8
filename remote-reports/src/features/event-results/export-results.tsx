import type { Occurrence } from '@hearthline/shared-api/events';
import { exportEventResults, workbookName } from '@hearthline/shared-api/reports';
import { callApi } from '@hearthline/shared-auth';
import { ExportButton } from '../../export-button';

export function ExportResults({ occurrence: { ID: id, Name, OccurrenceDate } }: { occurrence: Occurrence }) {
  const [yyyy = '', MM = '', dd = ''] = OccurrenceDate.split('-');
  return (
    <ExportButton
      fileName={workbookName(Name, OccurrenceDate)}
      fetchFile={() => callApi(exportEventResults, { params: { id, yyyy, MM, dd } })}
    />
  );
}
