import {
  actionOfChange,
  CHANGE_PATIENTS,
  getProgram,
  type Patient,
  type PatientChanges,
  statesOf,
} from '@hearthline/shared-api/followup';
import { useApi, useGate, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  Menu,
  Portal,
  Text,
  toast,
  useConfirm,
  useLoadFailure,
  useWrite,
} from '@hearthline/shared-ui';
import { LeavingDialog } from '@hearthline/shared-ui/leaving';
import { Check, ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { PATIENT_CHANGED, useConflictToast } from './use-conflict-toast';
import type { SavePatient } from './use-patient';

/** A menu, since a choice is saved at once, and an arrow key on a closed select would make one. */
export function StatusSelector({ patient, save }: { patient: Patient; save: SavePatient }) {
  const mayChange = useGate(CHANGE_PATIENTS);
  const program = useApi(getProgram, mayChange ? {} : null);
  const failure = useLoadFailure(program);
  const write = useWrite<Patient>({ handles: ['stale'] });
  const [isOffering, setOffering] = useState(false);
  const [mayReadRoster, mayChangeRoster] = [usePermission('Profiles:Read'), usePermission('Profiles:Update')];
  const [confirm, conflict] = [useConfirm(), useConflictToast()];
  const rules = program.data?.StatusConfiguration;
  const actionOf = (status: string) => rules && actionOfChange(rules, patient.ProgramStatus, status);
  const shown = `Program Status: ${patient.ProgramStatus}`;

  const name = `${patient.FirstName} ${patient.LastName}`;
  const isOnRoster = patient.Profile?.IsOnRoster;
  const death = {
    title: `Record that ${name} has died?`,
    message: `This will cancel all upcoming calls, for every discharge.${isOnRoster ? ' Their profile on the roster is archived, and gets no broadcasts.' : ''}`,
    confirmLabel: 'Save Changes',
  };

  async function choose(status: string) {
    if (status === patient.ProgramStatus || write.isBusy) return;
    if (status === rules?.DeceasedState) {
      if (isOnRoster && mayReadRoster && mayChangeRoster) return setOffering(true);
      const relatives = isOnRoster ? ' So are the relatives who have no other resident.' : '';
      if (await confirm({ ...death, message: death.message + relatives })) await change(status);
    } else if (patient.ProgramStatus === rules?.DeceasedState) {
      const isAlive = await confirm({
        title: `Is ${name} alive?`,
        message: `The status ${status} takes back their death, here and everywhere. ${actionOf(status) === 'End' ? 'The calls of this discharge stay cancelled.' : 'The calls still to come are back.'}`,
        confirmLabel: 'Take it back',
      });
      if (isAlive) await change(status, { Confirmed: ['Alive'] });
    } else {
      const warning = {
        title: `Change the status to ${status}?`,
        message: 'This will cancel all upcoming calls',
        confirmLabel: 'Save Changes',
      };
      if (actionOf(status) !== 'End' || patient.IncompleteCallCount === 0 || (await confirm(warning)))
        await change(status);
    }
  }

  async function change(status: string, more?: PatientChanges) {
    const saved = await save(write, { ...more, ProgramStatus: status, Version: patient.Version });
    if (!saved) return;
    const { isSaved, current } = saved;
    conflict.settle();
    if (isSaved) toast.success(`The status is now ${status}`);
    else
      conflict.tell(
        `${PATIENT_CHANGED} The status is ${current.ProgramStatus}. Choose again to change it.`,
        `Program Status: ${status}`,
      );
  }

  if (!mayChange) return <Text fontWeight="medium">{shown}</Text>;
  return (
    <>
      <Menu.Root
        lazyMount
        unmountOnExit
        onOpenChange={({ open }) => open && failure && void program.mutate()}
        onSelect={({ value }) => void choose(value)}
      >
        <Menu.Trigger asChild>
          <Button variant="outline" bg="bg" maxW="full" whiteSpace="normal" aria-busy={write.isBusy}>
            {shown} <ChevronDown aria-hidden />
          </Button>
        </Menu.Trigger>
        <Portal>
          <Menu.Positioner>
            <Menu.Content minW="14rem">
              {!rules && (
                <Menu.Item value="loading" disabled>
                  {failure?.message ?? 'Loading…'}
                </Menu.Item>
              )}
              {(rules ? statesOf(rules) : []).map((status) => (
                <Menu.Item
                  key={status}
                  value={status}
                  justifyContent="space-between"
                  disabled={actionOf(status) === 'Forbidden' || actionOf(status) === 'Error'}
                >
                  {status} {status === patient.ProgramStatus && <Check size={16} aria-hidden />}
                </Menu.Item>
              ))}
            </Menu.Content>
          </Menu.Positioner>
        </Portal>
      </Menu.Root>
      {isOffering && rules && (
        <LeavingDialog
          profileIds={[patient.ProfileId]}
          title={death.title}
          description={death.message}
          confirmLabel={() => death.confirmLabel}
          onConfirm={(RelativeIds) =>
            change(rules.DeceasedState, { RelativeIds }).then(() => setOffering(false))
          }
          onClose={() => setOffering(false)}
        />
      )}
    </>
  );
}
