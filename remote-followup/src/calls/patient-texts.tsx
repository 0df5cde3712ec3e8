import { getTimeline, type SurveyCall } from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import { LoadError, Notice, Skeleton } from '@hearthline/shared-ui';

/** What was written in place of an answer, so that nobody reviews a text unread. */
export function PatientTexts({ call }: { call: SurveyCall }) {
  const { data, error, mutate } = useApi(getTimeline, { params: { id: call.DischargePatientId } });
  if (!data) return error ? <LoadError error={error} onRetry={mutate} /> : <Skeleton h="14" />;
  return data
    .filter(({ Kind, SurveyCallId }) => Kind === 'Text' && SurveyCallId === call.SurveyCallId)
    .reverse()
    .map(({ Id, Summary, Detail }) => (
      <Notice key={Id} status="warning" title={Summary} whiteSpace="pre-line">
        {Detail}
      </Notice>
    ));
}
