import { parsePins } from '@hearthline/shared-api/releases';
import { Button, Dialog, Notice, Stack } from '@hearthline/shared-ui';
import { useRef } from 'react';
import { PinCheck, usePinCheck } from './pin-check';
import { useApplyPins } from './use-apply-pins';
import { VersionList } from './version-list';

export default function PinLinkDialog({ text, onClose }: { text: string; onClose: () => void }) {
  const pins = parsePins(text);
  const check = usePinCheck(pins);
  const { apply, isApplying } = useApplyPins();
  const cancel = useRef<HTMLButtonElement>(null);
  return (
    <Dialog
      open
      onClose={onClose}
      title="Pin these versions?"
      description="The link that you opened asks for them. They replace any pins that you have, for you alone, until you reset them or log out."
      initialFocus={() => cancel.current}
      footer={
        <>
          <Button ref={cancel} variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button
            colorPalette="brand"
            disabled={!check.data}
            loading={isApplying}
            onClick={() => pins && apply(pins)}
          >
            Pin
          </Button>
        </>
      }
    >
      <Stack gap="4" pb="2">
        {pins ? (
          <VersionList versions={pins} px="4" py="2" lineHeight="2" bg="bg.subtle" borderRadius="l2" />
        ) : (
          <Notice status="error" title="This link cannot be read">
            A link lists names and versions, as in ?pins=people@1.2.0,inbox@2.0.0. Ask its sender for a new
            one.
          </Notice>
        )}
        <PinCheck check={check} />
      </Stack>
    </Dialog>
  );
}
