import { Notice } from '@hearthline/shared-ui';

export function DeletedRecipients({ count = 0 }: { count?: number }) {
  if (count === 0) return null;
  return (
    <Notice status="warning">
      {count} of this template’s groups and profiles {count === 1 ? 'has' : 'have'} been deleted since it was
      saved. Check who will get it.
    </Notice>
  );
}
