import type { Program, QuestionList } from '@hearthline/shared-api/followup';
import {
  Button,
  chakra,
  Flex,
  Notice,
  type SystemStyleObject,
  Tabs,
  useUrlState,
  VisuallyHidden,
} from '@hearthline/shared-ui';
import { CircleAlert, Pencil } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { questionListOptions } from '../../question-list-options';
import { FIELDS_OF, type Tab, TABS } from './configuration-schema';
import { InfoTab } from './info-tab';
import { ScheduleTab } from './schedule-tab';
import { StatesTab } from './states-tab';
import { useConfigurationForm } from './use-configuration-form';

const PANELS = { Info: InfoTab, States: StatesTab, Schedule: ScheduleTab };

/** Fields that cannot be changed are there to be read, so they keep their contrast. */
const READABLE: SystemStyleObject = {
  '&:disabled :is(input, select)': {
    opacity: 1,
    color: 'fg',
    bg: 'bg.subtle',
    borderColor: 'border',
    cursor: 'default',
  },
  '&:disabled select + *': { display: 'none' },
  '&:disabled [data-disabled]': { opacity: 1 },
};

interface ConfigurationEditorProps {
  program: Program;
  lists: QuestionList[];
  onNewer: (program: Program) => void;
}

export function ConfigurationEditor({ program, lists, onNewer }: ConfigurationEditorProps) {
  const { form, isEditing, hasConflict, edit, cancel, save } = useConfigurationForm(program, onNewer);
  const { errors, submitCount, isSubmitting } = form.formState;
  const [params, change] = useUrlState();
  const [tab, setTab] = useState(TABS.find((name) => name === params.get('tab')) ?? 'Info');
  const root = useRef<HTMLDivElement>(null);
  const hasProblem = (name: Tab) => FIELDS_OF[name].some((field) => field in errors);
  const options = questionListOptions(lists);

  function open(name: Tab) {
    setTab(name);
    change({ tab: name === 'Info' ? null : name });
  }

  const showProblem = useEffectEvent(() => {
    const name = [tab, ...TABS].find(hasProblem);
    if (!name) return;
    open(name);
    requestAnimationFrame(() =>
      root.current?.querySelector<HTMLElement>('[role=tabpanel]:not([hidden]) [aria-invalid=true]')?.focus(),
    );
  });
  useEffect(() => {
    if (submitCount > 0) queueMicrotask(() => showProblem());
  }, [submitCount]);

  return (
    <>
      {!program.IsConfigured && (
        <Notice title="Follow-up already works, with the starting settings">
          Until you save a configuration, calls come from the account’s number, alerts go to its Admins, and a
          patient who presses 0 is flagged to be called back instead of being transferred.
        </Notice>
      )}
      <Tabs.Root ref={root} value={tab} onValueChange={({ value }) => open(value as Tab)} lazyMount>
        <Flex position="sticky" top="0" zIndex="2" py="2" bg="bg.subtle" gap="2" align="center" wrap="wrap">
          <Tabs.List flex="1 0 auto">
            {TABS.map((name) => (
              <Tabs.Trigger key={name} value={name} mdDown={{ px: '2' }}>
                {name}
                {hasProblem(name) && (
                  <chakra.span color="fg.error">
                    <CircleAlert size={16} aria-hidden />
                    <VisuallyHidden>, has problems</VisuallyHidden>
                  </chakra.span>
                )}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {isEditing && (
            <Button variant="outline" disabled={isSubmitting} onClick={cancel}>
              Cancel
            </Button>
          )}
          <Button colorPalette="brand" loading={isSubmitting} onClick={isEditing ? save : edit}>
            {!isEditing && <Pencil aria-hidden />}
            {isEditing ? 'Save' : 'Edit'}
          </Button>
          {hasConflict && (
            <Notice status="error" w="full" title="Someone has changed the configuration since you opened it">
              What you typed is still here. Save again to replace their version, or Cancel to see it.
            </Notice>
          )}
        </Flex>
        {TABS.map((name) => {
          const Panel = PANELS[name];
          return (
            <Tabs.Content key={name} value={name} pt="3">
              <chakra.fieldset disabled={!isEditing} minW="0" css={READABLE}>
                <Panel {...{ form, isEditing }} lines={program.Lines} lists={options} />
              </chakra.fieldset>
            </Tabs.Content>
          );
        })}
      </Tabs.Root>
    </>
  );
}
