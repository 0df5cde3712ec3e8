import type { SurveyCall } from '@hearthline/shared-api';
import { isApiError } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';

const UPDATED = 'Another team member has updated this survey call.';

/** The server's copy, if the error is a stale Version. */
export const newerCopyIn = (error: unknown) =>
  isApiError(error) && error.status === 409 ? (error.body.Current as SurveyCall | undefined) : undefined;

async function copy(work: string) {
  try {
    await navigator.clipboard.writeText(work);
    toast.success('Your changes are copied.');
  } catch {
    // A portal served over plain HTTP has no clipboard.
    prompt('Copy your changes from here:', work);
  }
}

export function reportConflict(work: string): void {
  if (!work) return toast.error(`${UPDATED} Read it again, then try once more.`);
  toast.warning(`${UPDATED} Copy your changes, then edit it again.`, {
    label: 'Copy my changes',
    onClick: () => void copy(work),
  });
}
