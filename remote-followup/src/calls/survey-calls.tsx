import { CHANGE_PATIENTS, type Patient } from '@hearthline/shared-api/followup';
import { useGate } from '@hearthline/shared-auth';
import { Button, EmptyState, Section, Stack } from '@hearthline/shared-ui';
import { Phone, Plus } from 'lucide-react';
import { useState } from 'react';
import { CallDialog } from './call-dialog';
import { CallRow } from './call-row';
import { useRefreshCalls } from './use-refresh-calls';

interface SurveyCallsProps {
  patient: Patient;
  openCallId?: number;
  /** Loads the patient again: a call can change their status too. */
  onChanged: () => void;
}

export function SurveyCalls({ patient, openCallId, onChanged }: SurveyCallsProps) {
  const mayChange = useGate(CHANGE_PATIENTS);
  const refreshCalls = useRefreshCalls();
  const [isAdding, setAdding] = useState(false);
  const [addedId, setAddedId] = useState<number>();

  function changed() {
    onChanged();
    void refreshCalls();
  }

  return (
    <Section
      title="Survey Calls"
      description={
        patient.Profile?.IsDeceased
          ? 'The patient has died, so no call can be scheduled.'
          : 'Times are the facility’s.'
      }
      actions={
        mayChange &&
        !patient.Profile?.IsDeceased && (
          <Button variant="outline" size="sm" onClick={() => setAdding(true)}>
            <Plus aria-hidden /> Add New Survey Event
          </Button>
        )
      }
    >
      {patient.SurveyCalls.length === 0 ? (
        <EmptyState
          icon={Phone}
          title="No calls yet"
          description="Nobody will call this patient until a survey event is added."
        />
      ) : (
        <Stack as="ul" gap="2">
          {patient.SurveyCalls.map((call) => (
            <CallRow
              key={call.SurveyCallId}
              patient={patient}
              call={call}
              isWanted={[openCallId, addedId].includes(call.SurveyCallId)}
              onChanged={changed}
            />
          ))}
        </Stack>
      )}
      {isAdding && (
        <CallDialog
          patient={patient}
          onSaved={({ SurveyCallId }) => {
            setAddedId(SurveyCallId);
            changed();
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
