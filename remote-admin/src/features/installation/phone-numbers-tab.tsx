import { formatPhone } from '@hearthline/shared-api';
import {
  assignPhoneNumber,
  getInstallation,
  type Installation,
  LINE_PURPOSE_LABELS,
  LINE_PURPOSES,
  type LineAssignment,
  releasePhoneNumber,
} from '@hearthline/shared-api/administration';
import {
  type Column,
  Flex,
  PhoneField,
  SelectField,
  type Send,
  toast,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { Phone } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { FormDialog } from '../../forms/form-dialog';
import { RowButton } from '../../lists/cells';
import { useAction } from '../../lists/use-action';
import { InstallationList } from './installation-list';
import { describeRate, type Line, TextRateDialog } from './text-rate-dialog';

const Assignment = v.object({
  ...assignPhoneNumber.body.entries,
  AccountId: v.pipe(v.string(), v.nonEmpty('Choose an account'), v.transform(Number)),
});
const PURPOSES = LINE_PURPOSES.map((value) => ({ value, label: LINE_PURPOSE_LABELS[value] }));

function AssignDialog({ accounts, onClose }: { accounts: Installation['Accounts']; onClose: () => void }) {
  const form = useSchemaForm(Assignment, { Number: '', AccountId: '', Purpose: 'account' });
  const { control } = form;
  async function assign(body: LineAssignment, send: Send) {
    await send(assignPhoneNumber, { body });
    toast.success(`${formatPhone(body.Number)} is assigned.`);
  }
  return (
    <FormDialog
      title="Assign a number"
      description="The installation must already hold it at its carrier."
      form={form}
      submitLabel="Assign"
      onSubmit={assign}
      refresh={[getInstallation]}
      onClose={onClose}
    >
      <PhoneField control={control} name="Number" label="Number" required />
      <SelectField
        control={control}
        name="AccountId"
        label="Account"
        placeholder="Choose an account"
        options={accounts.map(({ Id, Name }) => ({ value: String(Id), label: Name }))}
        required
      />
      <SelectField control={control} name="Purpose" label="Purpose" options={PURPOSES} />
    </FormDialog>
  );
}

const sendsTexts = ({ Purpose }: Line) => Purpose !== 'studio';

export function PhoneNumbersTab({ installation }: { installation?: Installation }) {
  const perform = useAction(getInstallation);
  const [isAssigning, setAssigning] = useState(false);
  const [editing, setEditing] = useState<Line>();
  const { Accounts: accounts = [], DefaultTextsPerSecond: byDefault = 0 } = installation ?? {};
  const ownerOf = ({ AccountId }: LineAssignment) => accounts.find(({ Id }) => Id === AccountId)?.Name;

  function release(line: LineAssignment) {
    const loss =
      line.Purpose === 'account'
        ? 'can no longer text or call, and replies to this number no longer reach it'
        : 'loses its recording studio';
    return perform({
      question: {
        title: `Release ${formatPhone(line.Number)}`,
        message: `${ownerOf(line)} ${loss}.`,
        confirmLabel: 'Release',
        destructive: true,
      },
      run: (send) => send(releasePhoneNumber, { params: { number: line.Number } }),
      done: `${formatPhone(line.Number)} is released.`,
    });
  }

  const columns: Column<Line>[] = [
    { id: 'number', header: 'Number', cell: (line) => formatPhone(line.Number) },
    { id: 'account', header: 'Account', cell: ownerOf },
    { id: 'purpose', header: 'Purpose', cell: (line) => LINE_PURPOSE_LABELS[line.Purpose] },
    {
      id: 'rate',
      header: 'Text rate',
      cell: (line) => (sendsTexts(line) ? describeRate(line.TextsPerSecond, byDefault) : 'Sends no texts'),
    },
    {
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (line) => (
        <Flex display="inline-flex" gap="2">
          {sendsTexts(line) && (
            <RowButton
              label="Edit rate"
              subject={formatPhone(line.Number)}
              onClick={() => setEditing(line)}
            />
          )}
          <RowButton label="Release" subject={formatPhone(line.Number)} onClick={() => release(line)} />
        </Flex>
      ),
    },
  ];

  return (
    <>
      <InstallationList
        label="Phone numbers"
        purpose="An account texts and calls from its main line, and replies to that number reach its inbox."
        icon={Phone}
        columns={columns}
        rows={installation?.PhoneNumbers}
        rowKey={(line) => line.Number}
        addLabel="Assign a number"
        onAdd={() => setAssigning(true)}
      />
      {isAssigning && <AssignDialog accounts={accounts} onClose={() => setAssigning(false)} />}
      {editing && (
        <TextRateDialog line={editing} byDefault={byDefault} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
