import { Button, Checkbox, Dialog, Notice, Stack, Text } from '@hearthline/shared-ui';
import { Siren } from 'lucide-react';
import { ForecastView } from '../forecast/forecast-view';
import { useForecast } from '../forecast/use-forecast';
import { NO_COMMUNITY_NAME, useLacksCommunityName } from '../form/use-community-name';
import { hasRecipients } from '../values/message-values';
import { ChannelWords } from './channel-words';
import { SendFailure } from './send-status';
import { useRecipientNames } from './use-recipient-names';
import type { SendFlow } from './use-send-flow';

const WARNING =
  'This message will be sent to recipients using all available methods of contact, regardless of their inactivity status, do not call settings and communication preferences. This should only be used in the case of an emergency.';

function Confirmation({
  flow,
  emergency,
}: {
  flow: SendFlow;
  emergency: NonNullable<SendFlow['emergency']>;
}) {
  const { form, isBusy } = flow;
  const { values, draft, confirm, cancel } = emergency;
  const state = useForecast(draft, 0);
  const names = useRecipientNames(values);
  const lacksCommunityName = useLacksCommunityName();

  return (
    <Dialog
      open
      onClose={() => isBusy || cancel()}
      role="alertdialog"
      title="Send as Emergency"
      description={WARNING}
      footer={
        <>
          <SendFailure flow={flow} />
          <Checkbox
            w="full"
            checked={values.AsksToConfirm}
            onChange={(AsksToConfirm) => form.change({ AsksToConfirm })}
            disabled={isBusy}
          >
            Ask people to confirm: press 1, or reply 1
          </Checkbox>
          <Button variant="outline" onClick={cancel} disabled={isBusy}>
            Cancel
          </Button>
          <Button
            colorPalette="red"
            // On a phone it lies where the button that opened it was, so the rest of a double click must not send.
            onClick={({ detail }) => detail > 1 || confirm()}
            loading={isBusy}
            loadingText="Sending"
          >
            <Siren aria-hidden /> Send Emergency Now
          </Button>
        </>
      }
    >
      <Stack gap="3" tabIndex={0} role="group" aria-label="What will be sent">
        {values.TemplateID && hasRecipients(form.values) ? (
          <Notice status="warning" title={`To ${names}`}>
            This began from a template. Check that these are all who must hear it.
          </Notice>
        ) : hasRecipients(form.values) ? (
          <Text fontWeight="semibold">To {names}</Text>
        ) : (
          <Notice status="warning" title="To everyone: residents, families and staff">
            To reach fewer people, cancel and choose their groups.
          </Notice>
        )}
        {/* Said here, since a dialog of its own would hold the emergency up. */}
        {lacksCommunityName(values) && <Notice status="warning">{NO_COMMUNITY_NAME}</Notice>}
        <ForecastView state={state} isEmergency />
        <ChannelWords values={values} forecast={state.forecast} />
      </Stack>
    </Dialog>
  );
}

/** The last step before an emergency, with what each channel will say. It opens when the flow asks for it. */
export function EmergencyConfirmation({ flow }: { flow: SendFlow }) {
  return flow.emergency && <Confirmation flow={flow} emergency={flow.emergency} />;
}
