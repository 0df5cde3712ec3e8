import { smsSegments } from '@hearthline/shared-api';
import { CHANNEL_ICONS, Text } from '@hearthline/shared-ui';
import { NothingYet, PhoneFrame } from './phone-frame';

export function SmsPreview({ text }: { text: string }) {
  const segments = smsSegments(text);
  return (
    <PhoneFrame label="Text preview" icon={CHANNEL_ICONS.SMS} caption="Text message">
      {text ? (
        <>
          <Text
            dir="auto"
            alignSelf="start"
            maxW="90%"
            px="3"
            py="2"
            bg="bg.muted"
            borderRadius="2xl"
            borderBottomLeftRadius="sm"
            whiteSpace="pre-wrap"
          >
            {text}
          </Text>
          {segments > 1 && (
            <Text textStyle="xs" color="fg.muted">
              Billed as {segments} segments
            </Text>
          )}
        </>
      ) : (
        <NothingYet />
      )}
    </PhoneFrame>
  );
}
