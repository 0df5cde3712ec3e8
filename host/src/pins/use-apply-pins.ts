import { resetPins, setPins, type Versions } from '@hearthline/shared-api/releases';
import { callApi } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';
import { useState } from 'react';
import { forgetPinLink } from './pin-link';

/** Replaces the session's pins and reloads, which is when they take hold. */
export function useApplyPins() {
  const [isApplying, setApplying] = useState(false);
  async function apply(Pins: Versions) {
    setApplying(true);
    try {
      await (Object.keys(Pins).length > 0 ? callApi(setPins, { body: { Pins } }) : callApi(resetPins));
      forgetPinLink();
      location.reload();
    } catch (error) {
      toast.error(error);
    }
    // Also after the reload is asked for, since a page with unsaved changes may refuse it.
    setApplying(false);
  }
  return { apply, isApplying };
}
