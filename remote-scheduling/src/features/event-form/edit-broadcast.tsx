import type { SendFlow } from '@hearthline/shared-messages';
import { Box, Button, WizardBar } from '@hearthline/shared-ui';
import { BroadcastBar, NOW } from '../../broadcast/broadcast-bar';
import { BroadcastFields } from '../../broadcast/broadcast-fields';
import { TimeFields } from '../../events/time-fields';

interface EditBroadcastProps {
  flow: SendFlow;
  onReload?: () => void;
  onMoreOptions: () => void;
}

/** A scheduled broadcast, in the form that made it. */
export function EditBroadcast({ flow, onReload, onMoreOptions }: EditBroadcastProps) {
  const { form, isBusy } = flow;
  return (
    <>
      <Box layerStyle="surface" p={{ base: '4', md: '5' }}>
        <BroadcastFields form={form}>
          <TimeFields form={form} />
        </BroadcastFields>
        <Button size="sm" variant="outline" mt="5" onClick={onMoreOptions}>
          Repeat it, or write each channel apart…
        </Button>
      </Box>
      <WizardBar>
        <BroadcastBar flow={flow} onReload={onReload}>
          <Button variant="outline" disabled={isBusy} onClick={() => flow.submit(NOW)}>
            Send Now
          </Button>
          <Button colorPalette="brand" loading={isBusy} onClick={() => flow.submit()}>
            Save Changes
          </Button>
        </BroadcastBar>
      </WizardBar>
    </>
  );
}
