import { Slot, useSlotFills } from '@hearthline/platform';
import { type Language, LANGUAGES } from '@hearthline/shared-api';
import { channelsOfTemplate, CONTENT_OF, SELECTED_FLAG_OF } from '@hearthline/shared-api/content';
import { useActiveSession } from '@hearthline/shared-auth';
import { ChannelCheckboxes, FieldFrame, Notice, Section, Select, Stack } from '@hearthline/shared-ui';
import { type AutomaticValues, isReminder, type PartProps } from './automatic-values';

const contentOf = ({ SMSContent, VoiceContent, EmailContent }: AutomaticValues) => ({
  SMSContent,
  VoiceContent,
  EmailContent,
});

export function MessageSections({ values, change, problems }: PartProps) {
  const { AllowInputLanguageSelection } = useActiveSession().info.AccountDetail;
  const hasEditor = useSlotFills('channel-editor@1').length > 0;
  const channels = channelsOfTemplate(values);
  if (!hasEditor)
    return (
      <Notice status="warning">
        The message editors are not available, so the message cannot be changed.
      </Notice>
    );

  return (
    <>
      <Section title="Message">
        <Stack gap="4">
          <ChannelCheckboxes
            chosen={channels}
            onToggle={(channel, isOn) => change({ [SELECTED_FLAG_OF[channel]]: isOn })}
            error={problems.Channels}
          />
          {AllowInputLanguageSelection && (
            <FieldFrame label="Input Language" hint="The language that you write in.">
              {(aria) => (
                <Select
                  {...aria}
                  width="14rem"
                  options={LANGUAGES}
                  value={values.SourceLanguage}
                  onChange={({ target }) => change({ SourceLanguage: target.value as Language })}
                />
              )}
            </FieldFrame>
          )}
          {isReminder(values) && (
            <Notice>
              In a compliance reminder, $$Date$$ is the person’s own date that expires. The preview and a test
              show today’s in its place.
            </Notice>
          )}
        </Stack>
      </Section>
      {channels.map((channel) => (
        <Section key={channel} title={`${channel} Content`}>
          <Slot
            id="channel-editor@1"
            props={{
              channel,
              value: contentOf(values),
              onChange: (next) => change({ [CONTENT_OF[channel]]: next[CONTENT_OF[channel]] }),
              errors: problems,
              language: values.SourceLanguage,
              topic: { name: values.Name, description: '' },
            }}
          />
        </Section>
      ))}
    </>
  );
}

export function PreviewSection({ values, location }: { values: AutomaticValues; location?: string }) {
  if (useSlotFills('message-preview@1').length === 0) return null;
  return (
    <Section title="Preview">
      <Slot
        id="message-preview@1"
        props={{
          channels: channelsOfTemplate(values),
          value: contentOf(values),
          language: values.SourceLanguage,
          location,
          recipients: { GroupIds: values.GroupIds, ProfileIds: [] },
        }}
      />
    </Section>
  );
}
