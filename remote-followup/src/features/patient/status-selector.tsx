import { actionOfChange, CHANGE_PATIENTS, getProgramme, type Patient } from '@hearthline/shared-api';
import { useApi, useGate } from '@hearthline/shared-auth';
import { Button, Menu, Portal, Text, toast, useConfirm, useLoadFailure } from '@hearthline/shared-ui';
import { Check, ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { PATIENT_CHANGED, useConflictToast } from './use-conflict-toast';
import type { SavePatient } from './use-patient';

/** A menu, since a choice is saved at once, and an arrow key on a closed select would make one. */
export function StatusSelector({ patient, save }: { patient: Patient; save: SavePatient }) {
  const mayChange = useGate(CHANGE_PATIENTS);
  const program = useApi(getProgramme, mayChange ? {} : null);
  const failure = useLoadFailure(program);
  const [isSaving, setIsSaving] = useState(false);
  const [confirm, conflict] = [useConfirm(), useConflictToast()];
  const rules = program.data?.StatusConfiguration;
  const actionOf = (status: string) => rules && actionOfChange(rules, patient.ProgramStatus, status);
  const shown = `Program Status: ${patient.ProgramStatus}`;

  async function change(status: string) {
    if (status === patient.ProgramStatus || isSaving) return;
    const warning = {
      title: `Change the status to ${status}?`,
      message: 'This will cancel all upcoming calls',
      confirmLabel: 'Save Changes',
    };
    if (actionOf(status) === 'End' && patient.IncompleteCallCount > 0 && !(await confirm(warning))) return;
    setIsSaving(true);
    try {
      const { isSaved, current } = await save({ ProgramStatus: status, Version: patient.Version });
      conflict.settle();
      if (isSaved) toast.success(`The status is now ${status}`);
      else
        conflict.tell(
          `${PATIENT_CHANGED} The status is ${current.ProgramStatus}. Choose again to change it.`,
          `Program Status: ${status}`,
        );
    } catch (error) {
      toast.error(error);
    }
    setIsSaving(false);
  }

  if (!mayChange) return <Text fontWeight="medium">{shown}</Text>;
  return (
    <Menu.Root
      lazyMount
      unmountOnExit
      onOpenChange={({ open }) => open && failure && void program.mutate()}
      onSelect={({ value }) => void change(value)}
    >
      <Menu.Trigger asChild>
        <Button variant="outline" bg="bg" maxW="full" whiteSpace="normal" aria-busy={isSaving}>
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
            {rules?.States.map((status) => (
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
  );
}
