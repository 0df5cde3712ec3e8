import { getPatient, type Patient, type ReviewItem, type SurveyCall } from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import {
  Button,
  EmptyState,
  Flex,
  LoadError,
  Section,
  Skeleton,
  Text,
  useLoadFailure,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { ArrowRight } from 'lucide-react';
import { type Ref, useImperativeHandle } from 'react';
import { Link } from 'react-router-dom';
import { CallDetails } from '../../calls/call-details';
import { CallStatus, ReasonBadges } from '../../calls/call-status';
import { useFacilityTime } from '../../calls/facility-time';
import { useCallWork } from '../../calls/use-call-work';
import { callPath } from '../../patient-paths';

interface Shared {
  /** Given the question to ask before another call takes the pane. */
  leaving: Ref<() => Promise<boolean>>;
  onChanged: () => void;
}

function OpenCall({ patient, call, leaving, onChanged }: Shared & { patient: Patient; call: SurveyCall }) {
  const work = useCallWork(call, onChanged);
  const when = useFacilityTime();
  useImperativeHandle(leaving, () => work.confirmLeaving);
  return (
    <>
      <Flex gap="2" mb="2" align="center" wrap="wrap">
        <Text textStyle="sm" fontWeight="semibold" me="auto">
          {call.CallType} call, {when(call.SendDateTimeUtc, call.TimeZone)}
        </Text>
        <ReasonBadges reasons={work.call.Reasons} />
        {!work.call.ReviewRequired && <CallStatus call={work.call} />}
      </Flex>
      <CallDetails patient={patient} work={work} onChanged={onChanged} />
    </>
  );
}

export function ReviewPane({ item, leaving, onChanged }: Shared & { item: ReviewItem }) {
  const { formatDate } = useAccountTime();
  const load = useApi(getPatient, { params: { id: item.DischargePatientId } });
  const failure = useLoadFailure(load);
  const patient = load.data;
  const call = patient?.SurveyCalls.find(({ SurveyCallId }) => SurveyCallId === item.SurveyCallId);
  const about = [
    patient && `Discharged ${formatDate(patient.DischargeDate)}`,
    item.Facility,
    patient?.AdmittingDiagnosis,
  ];

  function changed() {
    void load.mutate();
    onChanged();
  }

  return (
    <Section
      title={`${item.FirstName} ${item.LastName}`}
      description={about.filter(Boolean).join(' · ')}
      actions={
        <Button asChild variant="outline" size="sm">
          <Link to={callPath(item.DischargePatientId, item.SurveyCallId)}>
            Open Patient <ArrowRight aria-hidden />
          </Link>
        </Button>
      }
    >
      {failure ? (
        <LoadError error={failure} onRetry={load.mutate} />
      ) : patient && call ? (
        <OpenCall patient={patient} call={call} leaving={leaving} onChanged={changed} />
      ) : load.isValidating || !patient ? (
        <Skeleton h="80" />
      ) : (
        <EmptyState title="This call has been deleted" />
      )}
    </Section>
  );
}
