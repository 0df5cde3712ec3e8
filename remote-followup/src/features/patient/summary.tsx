import type { Patient } from '@hearthline/shared-api/followup';
import { Button, Section, StatusBadge } from '@hearthline/shared-ui';
import { timeIn, useAccountTime } from '@hearthline/shared-ui/time';
import { ChevronDown, ChevronUp, Flag } from 'lucide-react';
import { useState } from 'react';
import { Facts } from './facts';

export function Summary({ patient }: { patient: Patient }) {
  const [isOpen, setIsOpen] = useState(true);
  const account = useAccountTime();
  // Calls are planned by the facility's clock, which is named when it is not the account's.
  const format = `M/D/YYYY h:mm A${patient.TimeZone === account.zone ? '' : ' z'}`;
  const when = (instant: string | null) => instant && timeIn(patient.TimeZone).at(instant).format(format);
  const toggle = (
    <Button
      size="xs"
      variant="ghost"
      aria-expanded={isOpen}
      aria-label={`${isOpen ? 'Hide' : 'Show'} summary`}
      onClick={() => setIsOpen(!isOpen)}
    >
      {isOpen ? 'Hide' : 'Show'} {isOpen ? <ChevronUp aria-hidden /> : <ChevronDown aria-hidden />}
    </Button>
  );
  const review = patient.ReviewRequired && (
    <StatusBadge tone="error" icon={Flag}>
      Needs review
    </StatusBadge>
  );
  return (
    <Section title="Summary" actions={toggle} css={isOpen ? undefined : { '& > div': { mb: '0' } }}>
      {isOpen && (
        <Facts
          facts={[
            ['Calls to Review', review],
            ['Last Call', when(patient.LastCallDate)],
            ['Last Call Result', patient.LastCallResult],
            ['Next Auto Call', when(patient.NextAutoCallDate)],
            ['Next Manual Call', when(patient.NextManualCallDate)],
            ['Completed Calls', `${patient.CompleteCallCount} of ${patient.TotalCalls}`],
          ]}
        />
      )}
    </Section>
  );
}
