import { Slot, useSlotFills } from '@hearthline/platform';
import { channelsOfTemplate, CONTENT_OF, SELECTED_FLAG_OF } from '@hearthline/shared-api/content';
import { blanksIn } from '@hearthline/shared-api/events';
import { Box, ChannelCheckboxes, Grid, Notice, Section, Stack } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import { asksToConfirm, contentOf, isSurvey } from '../values/message-values';
import { writtenOf } from '../values/plain-words';
import { MessagePreview } from './message-preview';
import { MessageType } from './message-type';
import { SurveyAnswers } from './survey-answers';
import { NO_COMMUNITY_NAME, useLacksCommunityName } from './use-community-name';
import type { FormProps, MessageForm } from './use-message-form';

/** It stays in view on a wide screen. */
const BESIDE_THE_EDITORS = {
  position: 'sticky',
  top: 'calc(var(--shell-top, 0px) + 1rem)',
  maxH: 'calc(100dvh - var(--shell-top, 0px) - 6.5rem)',
  overflowY: 'auto',
};

function hintOf({ values, isTemplate }: MessageForm): string | undefined {
  if (values.IsEmergency)
    return 'An emergency uses all three. Any that you leave out is made from what you write.';
  if (!isTemplate) return undefined;
  const blanks = blanksIn(contentOf(values));
  if (blanks.length === 0)
    return 'Write a blank, such as [[time]], for anything that changes with each send.';
  const who =
    values.EventType === 'Transaction' ? 'The sending system fills in' : 'Whoever sends this is asked for';
  return `${who}: ${blanks.join(', ')}.`;
}

/** The channels, an editor for each, and the preview. `children` go under the choice of channels. */
export function ContentFields({ form, children }: FormProps & { children?: ReactNode }) {
  const { values, change, problems, isReadOnly } = form;
  const channels = channelsOfTemplate(values);
  const hasEditor = useSlotFills('channel-editor@1').length > 0;
  const hasPreview = useSlotFills('message-preview@1').length > 0;
  const lacksCommunityName = useLacksCommunityName();
  const choosesType = values.EventType === 'Announcements' && !values.IsEmergency;

  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 22rem' }} gap="5" alignItems="start">
      <Stack gap="5">
        <Stack layerStyle="surface" p={{ base: '4', md: '5' }} gap="4">
          <ChannelCheckboxes
            chosen={channels}
            onToggle={(channel, isOn) => change({ [SELECTED_FLAG_OF[channel]]: isOn })}
            error={problems.Channels}
            hint={hintOf(form)}
            disabled={isReadOnly}
          />
          {children}
        </Stack>
        {!hasEditor && (
          <Notice status="warning">
            The message editors are not available, so the words cannot be changed.
          </Notice>
        )}
        {channels.map((channel) => (
          <Section
            key={channel}
            title={`${channel} Content`}
            description={isSurvey(values) && 'Write the question. The answers are added for you.'}
          >
            {channel === 'Voice' && choosesType && <MessageType form={form} />}
            <Slot
              id="channel-editor@1"
              props={{
                channel,
                value: writtenOf(values),
                onChange: (next) => change({ [CONTENT_OF[channel]]: next[CONTENT_OF[channel]] }),
                errors: problems,
                language: values.SourceLanguage,
                topic: { name: values.Name, description: values.Description },
                withoutAnswers: isSurvey(values) || asksToConfirm(values),
                disabled: isReadOnly,
              }}
            />
          </Section>
        ))}
        {isSurvey(values) && <SurveyAnswers form={form} />}
        {!form.isTemplate && lacksCommunityName(values) && (
          <Notice status="warning">{NO_COMMUNITY_NAME}</Notice>
        )}
      </Stack>
      {hasPreview && channels.length > 0 && (
        <Box as="section" aria-label="Preview" layerStyle="surface" p="4" xl={BESIDE_THE_EDITORS}>
          <MessagePreview form={form} />
        </Box>
      )}
    </Grid>
  );
}
