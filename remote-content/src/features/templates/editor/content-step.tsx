import {
  channelsOfTemplate,
  CONTENT_OF,
  contentOfTemplate,
  SELECTED_FLAG_OF,
  type Template,
} from '@hearthline/shared-api/content';
import { blanksIn } from '@hearthline/shared-api/events';
import {
  Box,
  ChannelCheckboxes,
  Field,
  Grid,
  Notice,
  PreviewPane,
  Section,
  Select,
  Stack,
} from '@hearthline/shared-ui';
import ChannelEditor from '../../../editors/channel-editor';
import MessagePreview from '../../../preview/message-preview';
import type { StepProps } from './use-template-editor';

const MESSAGE_TYPES = [
  { value: 'Broadcast', label: 'Outbound' },
  { value: 'OnDemand', label: 'On Demand' },
  { value: 'Both', label: 'Both' },
];

export function ContentStep({ values, change, problems, isReadOnly }: StepProps & { isReadOnly: boolean }) {
  const { SMSContent, VoiceContent, EmailContent, GroupIds, ProfileIds, VoiceMessageType } = values;
  const content = { SMSContent, VoiceContent, EmailContent };
  const channels = channelsOfTemplate(values);
  const blanks = blanksIn(contentOfTemplate(values));
  const isTransactional = values.EventType === 'Transaction';

  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 22rem' }} gap="5" alignItems="start">
      <Stack gap="5">
        <Box layerStyle="surface" p={{ base: '4', md: '5' }}>
          <ChannelCheckboxes
            chosen={channels}
            onToggle={(channel, isOn) => change({ [SELECTED_FLAG_OF[channel]]: isOn })}
            error={problems.Channels}
            disabled={isReadOnly}
            hint={
              blanks.length > 0
                ? `${isTransactional ? 'The sending system fills in' : 'Whoever sends this is asked for'}: ${blanks.join(', ')}.`
                : 'Write a blank, such as [[time]], for anything that changes with each send.'
            }
          />
        </Box>
        {channels.map((channel) => (
          <Section key={channel} title={`${channel} Content`}>
            {channel === 'Voice' && !isTransactional && (
              <Field.Root mb="4" invalid={Boolean(problems.VoiceMessageType)} disabled={isReadOnly}>
                <Field.Label>Message Type</Field.Label>
                <Select
                  width="14rem"
                  options={MESSAGE_TYPES}
                  placeholder={VoiceMessageType === 'None' ? 'Choose' : undefined}
                  value={VoiceMessageType === 'None' ? '' : VoiceMessageType}
                  onChange={({ target }) =>
                    change({ VoiceMessageType: target.value as Template['VoiceMessageType'] })
                  }
                />
                <Field.ErrorText>{problems.VoiceMessageType}</Field.ErrorText>
                {VoiceMessageType === 'OnDemand' && (
                  <Notice>An on-demand message is not called out, except in an emergency.</Notice>
                )}
              </Field.Root>
            )}
            <ChannelEditor
              channel={channel}
              value={content}
              onChange={(next) => change({ [CONTENT_OF[channel]]: next[CONTENT_OF[channel]] })}
              errors={problems}
              language={values.SourceLanguage}
              topic={{ name: values.Name, description: values.Description }}
              disabled={isReadOnly}
            />
          </Section>
        ))}
      </Stack>
      {channels.length > 0 && (
        <PreviewPane>
          <MessagePreview
            channels={channels}
            value={content}
            language={values.SourceLanguage}
            location={values.Location}
            recipients={{ GroupIds, ProfileIds }}
          />
        </PreviewPane>
      )}
    </Grid>
  );
}
