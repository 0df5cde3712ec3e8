import { toast } from '@hearthline/shared-ui';

const UPDATED = 'Another team member has updated this survey call.';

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
