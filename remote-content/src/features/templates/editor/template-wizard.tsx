import { NO_RECIPIENTS, problemsOfTemplate, type Template } from '@hearthline/shared-api/content';
import { useActiveSession, usePermission } from '@hearthline/shared-auth';
import { Button, chakra, Flex, Notice, Text, toast, WizardBar, WizardTabs } from '@hearthline/shared-ui';
import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { CommunityNameDialog, useLacksCommunityName } from '../community-name';
import { listPath, toSchedule } from '../template-paths';
import { ContentStep } from './content-step';
import { GeneralStep } from './general-step';
import { RecipientsStep } from './recipients-step';
import { type TemplateValues, valuesOf } from './template-values';
import { useTemplateEditor } from './use-template-editor';

const STEPS = ['General Info', 'Distribution List', 'Select Content'];
const stepOf = (path: string) =>
  /^(Name|Description|Location|Labels)/.test(path) ? 0 : path === 'GroupIds' ? 1 : 2;

type Intent = 'draft' | 'save' | 'schedule';

function problemsFor(intent: Intent | undefined, values: TemplateValues): Record<string, string> {
  if (!intent) return {};
  if (intent === 'draft') return values.Name.trim() ? {} : { Name: 'The name is required' };
  const lacksRecipients = intent === 'schedule' && values.GroupIds.length + values.ProfileIds.length === 0;
  return {
    ...problemsOfTemplate({ ...values, IsDraft: false }),
    ...(lacksRecipients && { GroupIds: NO_RECIPIENTS }),
  };
}

export function TemplateWizard({ initial, original }: { initial: TemplateValues; original?: Template }) {
  const editor = useTemplateEditor(initial, original);
  const { values, change, saving, newer, maySave } = editor;
  const [step, setStep] = useState(0);
  const [intent, setIntent] = useState<Intent>();
  const [asksForName, setAsksForName] = useState(false);
  const navigate = useNavigate();
  const { info } = useActiveSession();
  const lacksCommunityName = useLacksCommunityName();
  const isTransactional = values.EventType === 'Transaction';
  const maySchedule = usePermission('Calendar Announcement:Create') && !isTransactional;
  const problems = { ...editor.refused, ...problemsFor(intent, values) };
  const props = { values, change, problems };

  async function save(wanted: Intent) {
    setAsksForName(false);
    const saved = await editor.save(wanted === 'draft' ? 'draft' : 'finished');
    if (!saved) return;
    if (saved.IsDraft) toast.success('Draft successfully saved');
    else if (!original) toast.success('Template successfully created');
    else
      toast.success(isTransactional ? 'Transactional successfully updated' : 'Template successfully updated');
    editor.allowLeaving();
    if (wanted === 'schedule') void navigate(...toSchedule(saved));
    else void navigate(listPath(saved));
  }

  function submit(wanted: Intent) {
    setIntent(wanted);
    const found = problemsFor(wanted, values);
    const steps = Object.keys(found).map(stepOf);
    if (steps.length > 0) {
      setStep(Math.min(...steps));
      toast.error(['The template was not saved:', ...new Set(Object.values(found))].join('\n• '));
    } else if (wanted !== 'draft' && lacksCommunityName(values)) setAsksForName(true);
    else void save(wanted);
  }

  const isBusy = saving === 'draft' || saving === 'finished';
  const button = (wanted: Intent) => ({
    disabled: isBusy,
    loading: isBusy && intent === wanted,
    onClick: () => submit(wanted),
  });

  return (
    <>
      {!maySave && <Notice>You may read this template, but not change it.</Notice>}
      <WizardTabs names={STEPS} step={step} onStep={setStep} withProblems={Object.keys(problems).map(stepOf)}>
        <chakra.fieldset minW="0" disabled={!maySave}>
          <GeneralStep {...props} />
        </chakra.fieldset>
        <chakra.fieldset minW="0" disabled={!maySave}>
          <RecipientsStep {...props} id={editor.stored?.ID} />
        </chakra.fieldset>
        <ContentStep {...props} isReadOnly={!maySave} />
      </WizardTabs>

      <WizardBar>
        {newer && (
          <Notice
            status="warning"
            flex="1 1 100%"
            title={`${newer.ModifiedBy} has saved this template since you opened it.`}
          >
            What you typed is still here. Saving it will replace their version.
            <Flex gap="2" mt="2" wrap="wrap">
              <Button size="sm" variant="outline" onClick={() => editor.settleConflict()}>
                Keep mine
              </Button>
              <Button
                size="sm"
                variant="outline"
                onClick={() => editor.settleConflict(valuesOf(newer, info))}
              >
                Load theirs
              </Button>
            </Flex>
          </Notice>
        )}
        {step < STEPS.length - 1 && (
          <Button variant="outline" mdDown={{ w: 'full' }} onClick={() => setStep(step + 1)}>
            Next: {STEPS[step + 1]} <ArrowRight aria-hidden />
          </Button>
        )}
        <Text
          role="status"
          flex="1"
          textStyle="sm"
          color={editor.autosave === 'failed' ? 'fg.error' : 'fg.muted'}
        >
          {editor.autosave &&
            { done: 'Autosaved draft', failed: 'Autosave failed. Your latest changes are not saved.' }[
              editor.autosave
            ]}
        </Text>
        {maySave && (
          <Flex gap="2" wrap="wrap" justify="end" mdDown={{ w: 'full', '& > *': { flex: 'auto' } }}>
            {editor.isDraft && (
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
    </>
  );
}
