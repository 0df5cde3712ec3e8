import { type Language, LANGUAGES } from '@hearthline/shared-api';
import {
  LIBRARY_DESCRIPTION_LENGTH,
  LIBRARY_NAME_LENGTH,
  type LibraryContent,
} from '@hearthline/shared-api/content';
import type { UserInfo } from '@hearthline/shared-api/identity';
import { usePermission } from '@hearthline/shared-auth';
import {
  Button,
  Flex,
  Grid,
  Notice,
  Section,
  SelectField,
  Stack,
  TextareaField,
  TextField,
  useWatch,
} from '@hearthline/shared-ui';
import { Link } from 'react-router-dom';
import ChannelEditor from '../../editors/channel-editor';
import MessagePreview from '../../preview/message-preview';
import { type Kind, useContentForm } from './use-content-form';

export const BACK_TO_LIBRARY = { to: '/librarycontent', label: 'Library Content' };

interface ContentFormProps {
  info: UserInfo;
  kind: Kind;
  saved?: LibraryContent;
  /** Drops what was typed for the stored copy. */
  onReload?: () => void;
}

export function ContentForm({ info, kind, saved, onReload }: ContentFormProps) {
  const { form, draft, setDraft, errors, isSaving, theirs, save, saveOverTheirs } = useContentForm(
    info,
    kind,
    saved,
  );
  const { control } = form;
  const [name, description, chosen] = useWatch({ control, name: ['Name', 'Description', 'SourceLanguage'] });
  const language = chosen as Language;
  const maySave = usePermission(saved ? 'Library:Update' : 'Library:Create');
  const { AllowInputLanguageSelection } = info.AccountDetail;
  const disabled = !maySave;

  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 3fr) minmax(0, 2fr)' }}
      gap="5"
      alignItems="start"
    >
      <Stack gap="5">
        {disabled && (
          <Notice>You may read this content. Changing it needs the permission Library:Update.</Notice>
        )}
        <Section title="Details" description="Only staff see these.">
          <Stack gap="4">
            <TextField
              {...{ control, disabled }}
              name="Name"
              label="Name"
              required
              maxLength={LIBRARY_NAME_LENGTH}
            />
            <TextareaField
              {...{ control, disabled }}
              name="Description"
              label="Description"
              rows={2}
              maxLength={LIBRARY_DESCRIPTION_LENGTH}
            />
            {AllowInputLanguageSelection && (
              <SelectField
                {...{ control, disabled }}
                name="SourceLanguage"
                label="Input Language"
                required
                options={LANGUAGES}
              />
            )}
          </Stack>
        </Section>
        <Section title="Message">
          <ChannelEditor
            channel={kind.Type}
            value={draft}
            onChange={setDraft}
            topic={{ name, description: description ?? '' }}
            withoutLibrary
            {...{ errors, language, disabled }}
          />
        </Section>
        {theirs && (
          <Notice status="error" title={`${theirs.ModifiedBy} changed this content after you opened it.`}>
            Yours is not saved yet.
            <Flex gap="2" mt="2" wrap="wrap">
              <Button size="sm" variant="outline" disabled={isSaving} onClick={saveOverTheirs}>
                Save mine over theirs
              </Button>
              <Button size="sm" variant="outline" disabled={isSaving} onClick={onReload}>
                Drop mine and show theirs
              </Button>
            </Flex>
          </Notice>
        )}
        {maySave && (
          <Flex justify="flex-end" gap="3">
            <Button asChild variant="outline">
              <Link to={BACK_TO_LIBRARY.to}>Cancel</Link>
            </Button>
            <Button colorPalette="brand" loading={isSaving} loadingText="Saving" onClick={save}>
              Save
            </Button>
          </Flex>
        )}
      </Stack>
      <Section title="Preview" xl={{ position: 'sticky', top: '4' }}>
        <MessagePreview channels={[kind.Type]} value={draft} language={language} />
      </Section>
    </Grid>
  );
}
