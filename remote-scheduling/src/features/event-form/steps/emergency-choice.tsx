import type { FormProps } from '@hearthline/shared-messages';
import { Checkbox, Notice, Stack, useConfirm } from '@hearthline/shared-ui';

const WHAT_IT_DOES =
  'An emergency goes once, at once and by every channel, whatever people’s preferences and do-not-call hours.';

export function EmergencyChoice({ form: { values, change } }: FormProps) {
  const confirm = useConfirm();

  async function choose(isOn: boolean) {
    if (!isOn) return change({ IsEmergency: false });
    const isSure = await confirm({
      title: 'Make this an emergency?',
      message: `${WHAT_IT_DOES} Nothing is sent until you have reviewed it.`,
      confirmLabel: 'Make It an Emergency',
      destructive: true,
    });
    if (isSure) change({ IsEmergency: true, SendMode: 'Once' });
  }

  return (
    <Stack gap="3" {...(!values.IsEmergency && { pt: '4', borderTopWidth: '1px' })}>
      <Checkbox checked={values.IsEmergency} onChange={choose}>
        This is an emergency
      </Checkbox>
      {values.IsEmergency && (
        <>
          <Notice status="error">{WHAT_IT_DOES}</Notice>
          <Checkbox checked={values.AsksToConfirm} onChange={(AsksToConfirm) => change({ AsksToConfirm })}>
            Ask people to confirm: press 1, or reply 1
          </Checkbox>
        </>
      )}
    </Stack>
  );
}
