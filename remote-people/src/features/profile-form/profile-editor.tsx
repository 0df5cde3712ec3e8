import { usePermission } from '@hearthline/shared-auth';
import { Button, Flex, Notice, Stack } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ComplianceSection, CustomSection } from './account-sections';
import { ConflictNotice } from './conflict-notice';
import { ContactSection, MoreSection, PersonSection } from './detail-sections';
import { FamilySection } from './family-section';
import { GroupsSection } from './groups-section';
import { SameNameNotice } from './likely-duplicates';
import { QuietSection } from './quiet-section';
import type { Editor } from './use-profile-editor';

export const BACK_TO_PROFILES = { to: '/profiles', label: 'Profiles' };

interface ProfileEditorProps {
  editor: Editor;
  onCreateRelative?: () => void;
  /** Without it, Cancel leads to the list. */
  onCancel?: () => void;
  /** More buttons, beside Save. */
  children?: ReactNode;
}

export function ProfileEditor({ editor, onCreateRelative, onCancel, children }: ProfileEditorProps) {
  const { control, isNew } = editor;
  const maySave = usePermission(isNew ? 'Profiles:Create' : 'Profiles:Update');
  const shared = { control, disabled: !maySave };

  return (
    <form noValidate onSubmit={editor.submit}>
      {/* The margin keeps a focused field from hiding behind the buttons. */}
      <Stack gap="5" css={{ '& section :is(input, select, button, a)': { scrollMarginBottom: '24' } }}>
        {!maySave && (
          <Notice>
            You can view this profile. Changing it needs a permission that an administrator can give you.
          </Notice>
        )}
        {editor.conflict && <ConflictNotice control={control} conflict={editor.conflict} />}
        <PersonSection {...shared} />
        {isNew && <SameNameNotice control={control} ownId={editor.id} />}
        <ContactSection {...shared} />
        <FamilySection {...shared} profileId={editor.id} onCreate={onCreateRelative} />
        <GroupsSection {...shared} />
        <QuietSection {...shared} />
        <MoreSection {...shared} />
        <CustomSection {...shared} />
        <ComplianceSection {...shared} />
        <Flex
          gap="2"
          wrap="wrap"
          justify="flex-end"
          lg={{ position: 'sticky', bottom: '0', zIndex: 3, py: '3', bg: 'bg.subtle', borderTopWidth: '1px' }}
          _empty={{ display: 'none' }}
        >
          {children}
          {maySave && (
            <>
              <Button asChild={!onCancel} variant="outline" onClick={onCancel}>
                {onCancel ? 'Cancel' : <Link to="/profiles">Cancel</Link>}
              </Button>
              <Button
                type="submit"
                colorPalette="brand"
                minW="24"
                loading={editor.isSubmitting}
                loadingText="Saving"
              >
                Save
              </Button>
            </>
          )}
        </Flex>
      </Stack>
    </form>
  );
}
