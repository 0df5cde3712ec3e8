import { resetPins, setPins, type Versions } from '@hearthline/shared-api/releases';
import { useWrite } from '@hearthline/shared-ui';
import { forgetPinLink } from './pin-link';

/** Replaces the session's pins and reloads, which is when they take hold. */
export function useApplyPins() {
  // Not final, since a page with unsaved changes may refuse the reload.
  const write = useWrite();
  const apply = (Pins: Versions) =>
    write.run(async (send) => {
      await (Object.keys(Pins).length > 0 ? send(setPins, { body: { Pins } }) : send(resetPins));
      forgetPinLink();
      location.reload();
    });
  return { apply, isApplying: write.isBusy };
}
