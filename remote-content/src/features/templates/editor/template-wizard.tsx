import { problemsOfTemplate, type Template } from '@hearthline/shared-api/content';
import { usePermission } from '@hearthline/shared-auth';
import {
  DetailsFields,
  FormNotices,
  type MessageSource,
  MessageSteps,
  type MessageValues,
  NextStepButton,
  type Problems,
  templateOf,
  useLacksCommunityName,
  useMessageForm,
  useSteps,
} from '@hearthline/shared-messages';
import { Box, Button, Flex, Notice, Stack, Text, toast, WizardBar } from '@hearthline/shared-ui';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { CommunityNameDialog } from '../community-name';
import { listPath, toSchedule } from '../template-paths';
import { TransactionalRecipient } from './transactional-recipient';
import { useTemplateSaves } from './use-template-saves';

type Intent = 'draft' | 'save' | 'schedule';

const AUTOSAVE_NEWS = {
  done: 'Autosaved draft',
  failed: 'Autosave failed. Your latest changes are not saved.',
};

const problemsOfDraft = ({ Name }: MessageValues): Problems =>
  Name.trim() ? {} : { Name: 'The name is required' };
const problemsOfFinished = (values: MessageValues) => problemsOfTemplate(templateOf(values, false));

export function TemplateWizard({ start, original }: { start: MessageSource; original?: Template }) {
  const isReadOnly = !usePermission('Templates:Update') && Boolean(original);
  const form = useMessageForm({ start, stored: original, isTemplate: true, isReadOnly });
  const saves = useTemplateSaves(form);
  const steps = useSteps(form, 'The template was not saved:');
  const [intent, setIntent] = useState<Intent>();
  const [asksForName, setAsksForName] = useState(false);
  const navigate = useNavigate();
  const lacksCommunityName = useLacksCommunityName();
  const isTransactional = form.values.EventType === 'Transaction';
  const maySchedule = usePermission('Calendar Announcement:Create') && !isTransactional;

  async function save(wanted: Intent) {
    setAsksForName(false);
    const saved = await saves.save(wanted === 'draft' ? 'draft' : 'finished');
    if (!saved) return;
    if (saved.IsDraft) toast.success('Draft successfully saved');
    else if (!original) toast.success('Template successfully created');
    else
      toast.success(isTransactional ? 'Transactional successfully updated' : 'Template successfully updated');
    form.allowLeaving();
    if (wanted === 'schedule') void navigate(...toSchedule(saved));
    else void navigate(listPath(saved));
  }

  function submit(wanted: Intent) {
    setIntent(wanted);
    if (Object.keys(form.check(wanted === 'draft' ? problemsOfDraft : problemsOfFinished)).length > 0) return;
    if (wanted !== 'draft' && lacksCommunityName(form.values)) setAsksForName(true);
    else void save(wanted);
  }

  const button = (wanted: Intent) => ({
    disabled: saves.isBusy,
    loading: saves.isBusy && intent === wanted,
    onClick: () => submit(wanted),
  });

  return (
    <Stack {...steps.frame} gap="5">
      {isReadOnly && <Notice>You may read this template, but not change it.</Notice>}
      <MessageSteps
        form={form}
        steps={steps}
        general={
          <Box layerStyle="surface" p={{ base: '4', md: '5' }}>
            <DetailsFields form={form} />
          </Box>
        }
        recipients={isTransactional && <TransactionalRecipient id={form.stored?.ID} />}
      />

      <WizardBar>
        <FormNotices form={form} />
        <NextStepButton steps={steps} />
        <Text
          role="status"
          flex="1"
          textStyle="sm"
          color={saves.autosave === 'failed' ? 'fg.error' : 'fg.muted'}
        >
          {saves.autosave && AUTOSAVE_NEWS[saves.autosave]}
        </Text>
        {!isReadOnly && (
          <Flex gap="2" wrap="wrap" justify="end" mdDown={{ w: 'full', '& > *': { flex: 'auto' } }}>
            {saves.isDraft && (
              <Button variant="ghost" {...button('draft')}>
                Save as draft
              </Button>
            )}
            {maySchedule && (
              <Button variant="outline" {...button('schedule')}>
                {'Save & Schedule'}
              </Button>
            )}
            <Button colorPalette="brand" {...button('save')}>
              Save
            </Button>
          </Flex>
        )}
      </WizardBar>

      {asksForName && intent && (
        <CommunityNameDialog onContinue={() => save(intent)} onClose={() => setAsksForName(false)} />
      )}
    </Stack>
  );
}
