import { Page } from '@hearthline/shared-ui';
import { BACK_TO_PROFILES, ProfileEditor } from './profile-editor';
import { useProfileEditor } from './use-profile-editor';

export default function NewProfilePage() {
  const editor = useProfileEditor({});
  return (
    <Page
      narrow
      title="New Profile"
      purpose="Add a resident, a relative or a colleague."
      back={BACK_TO_PROFILES}
    >
      <ProfileEditor editor={editor} />
    </Page>
  );
}
