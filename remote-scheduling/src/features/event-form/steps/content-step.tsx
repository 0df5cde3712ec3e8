import { Slot } from '@hearthline/platform';
import { channelsOfTemplate, CONTENT_OF, SELECTED_FLAG_OF } from '@hearthline/shared-api/content';
import {
  Box,
  ChannelCheckboxes,
  Checkbox,
  Grid,
  Notice,
  PreviewPane,
  Section,
  Stack,
  Text,
} from '@hearthline/shared-ui';
import { asksToConfirm, contentOf, isOnDemand, isSurvey, type StepProps } from '../event-values';
import { EventPreview } from '../review/event-preview';
import { NO_COMMUNITY_NAME, useLacksCommunityName } from '../use-community-name';
import { RadioRow } from './radio-row';
import { SurveyAnswers } from './survey-answers';

const MESSAGE_TYPES = [
  ['Broadcast', 'Outbound'],
  ['OnDemand', 'On Demand'],
  ['Both', 'Both'],
] as const;

function MessageType({ values, change, problems, original }: StepProps) {
  // All Day belongs to a whole series.
  const offersAllDay = !(original?.date && original.event.RRule);
  return (
    <Stack gap="2" mb="4" pb="4" borderBottomWidth="1px">
      <RadioRow
        legend="Message Type"
        options={MESSAGE_TYPES}
        value={values.VoiceMessageType}
        onChange={(VoiceMessageType) => change({ VoiceMessageType })}
        error={problems.VoiceMessageType}
      />
      {isOnDemand(values) && (
        <>
          <Text textStyle="sm" color="fg.muted">
            {values.VoiceMessageType === 'OnDemand' && 'Nobody is called. '}
            Those who ring the On Demand line hear it {values.isAllDay ? 'until 11:59 PM' : 'for an hour'}.
          </Text>
          {offersAllDay && (
            <Checkbox checked={values.isAllDay} onChange={(isAllDay) => change({ isAllDay })}>
              All Day On Demand
            </Checkbox>
          )}
        </>
      )}
    </Stack>
  );
}

export function ContentStep(props: StepProps) {
  const { values, change, problems } = props;
  const { SMSContent, VoiceContent, EmailContent } = values;
  const channels = channelsOfTemplate(values);
  const lacksCommunityName = useLacksCommunityName(contentOf(values));

  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 22rem' }} gap="5" alignItems="start">
      <Stack gap="5">
        <Box layerStyle="surface" p={{ base: '4', md: '5' }}>
          <ChannelCheckboxes
            chosen={channels}
            onToggle={(channel, isOn) => change({ [SELECTED_FLAG_OF[channel]]: isOn })}
            error={problems.Channels}
            hint={
              values.IsEmergency
                ? 'An emergency uses all three. Any that you leave out is made from what you write.'
                : undefined
            }
          />
        </Box>
        {channels.map((channel) => (
          <Section
            key={channel}
            title={`${channel} Content`}
            description={isSurvey(values) && 'Write the question. The answers are added for you.'}
          >
            {channel === 'Voice' && !isSurvey(values) && !values.IsEmergency && <MessageType {...props} />}
            <Slot
              id="channel-editor@1"
              props={{
                channel,
                value: { SMSContent, VoiceContent, EmailContent },
                onChange: (next) => change({ [CONTENT_OF[channel]]: next[CONTENT_OF[channel]] }),
                errors: problems,
                language: values.SourceLanguage,
                topic: { name: values.Name, description: values.Description },
                withoutAnswers: isSurvey(values) || asksToConfirm(values),
              }}
            />
          </Section>
        ))}
        {isSurvey(values) && <SurveyAnswers {...props} />}
        {lacksCommunityName && <Notice status="warning">{NO_COMMUNITY_NAME}</Notice>}
      </Stack>
      {channels.length > 0 && (
        <PreviewPane>
          <EventPreview values={values} />
        </PreviewPane>
      )}
    </Grid>
  );
}
