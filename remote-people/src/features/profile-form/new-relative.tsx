import type { Profile } from '@hearthline/shared-api/people';
import { Page } from '@hearthline/shared-ui';
import { useEffect } from 'react';
import { fullName } from '../../profile/profile-facts';
import { asRelative } from './form-values';
import { ProfileEditor } from './profile-editor';
import { useProfileEditor } from './use-profile-editor';

interface NewRelativeProps {
  parent: Profile;
  onSaved: () => Promise<void>;
  onCancel: () => void;
}

/** The form of a new relative, shown in place of the parent's, whose typing waits meanwhile. */
export function NewRelative({ parent, onSaved, onCancel }: NewRelativeProps) {
  const editor = useProfileEditor({
    start: { UserType: 'Family', RelatedProfiles: [asRelative(parent)] },
    onSaved,
  });
  // The button that led here was halfway down a long form.
  useEffect(() => document.querySelector<HTMLElement>('input[name=FirstName]')?.focus(), []);
  return (
    <Page
      narrow
      title={`New relative of ${fullName(parent)}`}
      purpose={`Save or Cancel takes you back to ${parent.FirstName}’s profile, with everything you typed there.`}
    >
      <ProfileEditor
        editor={editor}
        onCancel={async () => (await editor.guard.confirmLeaving()) && onCancel()}
      />
    </Page>
  );
}
