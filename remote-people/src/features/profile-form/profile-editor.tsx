import type { Profile } from '@hearthline/shared-api';
import { usePermission } from '@hearthline/shared-auth';
import { Button, Flex, Notice, Stack } from '@hearthline/shared-ui';
import { Trash2 } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ConflictNotice } from './conflict-notice';
import { ContactSection, MoreSection, PersonSection } from './detail-sections';
import { FamilySection } from './family-section';
import { GroupsSection } from './groups-section';
import { useProfileEditor } from './use-profile-editor';

export const BACK_TO_PROFILES = { to: '/profiles', label: 'Profiles' };

export function ProfileEditor({ profile }: { profile?: Profile }) {
  const editor = useProfileEditor(profile);
  const maySave = usePermission(profile ? 'Profiles:Update' : 'Profiles:Create');
  const mayDelete = usePermission('Profiles:Delete') && profile;
  const shared = { control: editor.control, disabled: !maySave };

  return (
    <form noValidate onSubmit={editor.submit}>
      {/* The margin keeps a focused field from hiding behind the buttons. */}
      <Stack gap="5" css={{ '& section :is(input, select, button, a)': { scrollMarginBottom: '24' } }}>
        {!maySave && (
          <Notice>
            You can view this profile. Changing it needs a permission that an administrator can give you.
          </Notice>
        )}
        {editor.theirChanges && <ConflictNotice changes={editor.theirChanges} />}
        <PersonSection {...shared} />
        <ContactSection {...shared} />
        <FamilySection {...shared} profileId={editor.id} />
        <GroupsSection {...shared} />
        <MoreSection {...shared} />
        <Flex
          gap="2"
          wrap="wrap"
          lg={{ position: 'sticky', bottom: '0', zIndex: 3, py: '3', bg: 'bg.subtle', borderTopWidth: '1px' }}
          _empty={{ display: 'none' }}
        >
          {maySave && (
            <>
              <Button
                type="submit"
                colorPalette="brand"
                minW="24"
                loading={editor.isSubmitting}
                loadingText="Saving"
              >
                Save
              </Button>
              <Button asChild variant="outline">
                <Link to="/profiles">Cancel</Link>
              </Button>
            </>
          )}
          {mayDelete && (
            <Button
              variant="ghost"
              ms="auto"
              loading={editor.isDeleting}
              loadingText="Deleting"
              onClick={editor.remove}
            >
              <Trash2 aria-hidden /> Delete
            </Button>
          )}
        </Flex>
      </Stack>
    </form>
  );
}
