import type { Rights } from '@hearthline/shared-api';
import { ACCOUNT_ROLES, PERMISSIONS, type StaffUser } from '@hearthline/shared-api/administration';
import { useState } from 'react';
import { rightsOf } from '../../access-names';

const ROLES = ['Super', ...ACCOUNT_ROLES];

/** Holds only the ticks that were changed, so that someone else's save shows through and is not undone. */
export function useRightsDraft(user: StaffUser | undefined) {
  const saved: Rights = user ? rightsOf(user) : { roles: [], permissions: [] };
  const [edits, setEdits] = useState<Record<string, boolean>>({});
  const [editedId, setEditedId] = useState(user?.Id);
  if (editedId !== user?.Id) {
    setEditedId(user?.Id);
    setEdits({});
  }
  const isSaved = (right: string) => saved.roles.includes(right) || saved.permissions.includes(right);
  const holds = (right: string) => edits[right] ?? isSaved(right);
  const set = (changes: Record<string, boolean>) =>
    setEdits((before) =>
      Object.fromEntries(
        Object.entries({ ...before, ...changes }).filter(([right, isOn]) => isOn !== isSaved(right)),
      ),
    );
  return {
    rights: { roles: ROLES.filter(holds), permissions: PERMISSIONS.filter(holds) },
    hasChanges: Object.entries(edits).some(([right, isOn]) => isOn !== isSaved(right)),
    toggle: (right: string, isOn: boolean) => set({ [right]: isOn }),
    /** Super belongs to the installation, so it stays as it is. */
    replace: ({ roles, permissions }: Rights) =>
      set(
        Object.fromEntries(
          [...ACCOUNT_ROLES, ...PERMISSIONS].map((right) => [
            right,
            roles.includes(right) || permissions.includes(right),
          ]),
        ),
      ),
    discard: () => setEdits({}),
  };
}
