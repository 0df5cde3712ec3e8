import { CONSENT_SOURCE_LABELS, type ConsentChange, listConsentChanges } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { type Column, DataTable, StatusBadge } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { History } from 'lucide-react';

const SUBJECTS: Record<ConsentChange['Subject'], string> = {
  SMSOptIn: 'Texts',
  Stop: 'Texts',
  MobilePhoneOptIn: 'Calls to the mobile',
  LandLineOptIn: 'Calls to the land line',
  EmailOptIn: 'Email',
  OnDemandOptIn: 'On Demand',
  FollowUpVoice: 'Follow-up calls',
  FollowUpSMS: 'Follow-up texts',
};

function Change({ Subject, IsAllowed, Source }: ConsentChange) {
  const stop = Source === 'Confirmed' ? 'Asked to stop' : 'Replied STOP';
  const [yes, no] = Subject === 'Stop' ? ['Replied START', stop] : ['Opted in', 'Opted out'];
  return <StatusBadge tone={IsAllowed ? 'success' : 'neutral'}>{IsAllowed ? yes : no}</StatusBadge>;
}

export function ConsentHistory({ profileId }: { profileId: string }) {
  const { data, error, mutate } = useApi(listConsentChanges, { params: { id: profileId } });
  const { formatDateTime } = useAccountTime();
  const columns: Column<ConsentChange>[] = [
    { id: 'Subject', header: 'Channel', cell: ({ Subject }) => SUBJECTS[Subject] },
    { id: 'Change', header: 'Change', cell: (change) => <Change {...change} /> },
    { id: 'ChangedAt', header: 'When', cell: ({ ChangedAt }) => formatDateTime(ChangedAt) },
    { id: 'Source', header: 'How', cell: ({ Source }) => CONSENT_SOURCE_LABELS[Source] },
    { id: 'ChangedBy', header: 'By', cell: ({ ChangedBy }) => ChangedBy },
  ];
  return (
    <DataTable
      label="Consent history"
      columns={columns}
      rows={data}
      rowKey={({ Id }) => Id}
      error={error}
      onRetry={() => mutate()}
      empty={{
        icon: History,
        title: 'No consent recorded yet',
        description: 'Tick the opt-ins under Details. Every change shows here, with who made it and when.',
      }}
    />
  );
}
