import type { SlotProps } from '@hearthline/platform';
import {
  Button,
  FieldFrame,
  Flex,
  LoadError,
  Notice,
  SearchInput,
  Select,
  Skeleton,
  Stack,
  Text,
} from '@hearthline/shared-ui';
import { Languages } from 'lucide-react';
import { useState } from 'react';
import { notMergeFields } from '../editors/merge-fields';
import { EmailPreview } from './email-preview';
import { SendTest } from './send-test';
import { SmsPreview } from './sms-preview';
import { nameOf, useCandidates } from './use-candidates';
import { usePreview } from './use-preview';
import { VoicePreview } from './voice-preview';

const MYSELF = 'myself';

export default function MessagePreview(props: SlotProps['message-preview@1']) {
  const { channels, value, language, recipients } = props;
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<string>();
  const candidates = useCandidates(recipients, search);
  const profile =
    chosen === MYSELF
      ? undefined
      : (candidates?.find(({ CustomerProfileID }) => CustomerProfileID === chosen) ?? candidates?.[0]);
  const { load, isTranslating, translate } = usePreview(props, profile?.CustomerProfileID);
  const words = load.data;
  const isTranslated = words !== undefined && words.Language !== language;

  if (channels.length === 0)
    return (
      <Text textStyle="sm" color="fg.muted">
        Choose a channel to see the message as it will arrive.
      </Text>
    );

  return (
    <Stack gap="4" minW="0">
      {candidates && (
        <Flex gap="2" align="end" wrap="wrap">
          <Flex flex={{ base: '1 1 12rem', md: '1 1 10rem' }}>
            <FieldFrame label="Preview as">
              {(aria) => (
                <Select
                  {...aria}
                  value={profile?.CustomerProfileID ?? MYSELF}
                  onChange={({ target }) => setChosen(target.value)}
                  options={[
                    ...candidates.map((one) => ({
                      value: one.CustomerProfileID,
                      label: one.Language === language ? nameOf(one) : `${nameOf(one)} (${one.Language})`,
                    })),
                    { value: MYSELF, label: 'Myself' },
                  ]}
                />
              )}
            </FieldFrame>
          </Flex>
          <SearchInput
            label="Find someone to preview as"
            placeholder="Find someone"
            flex="1 1 9rem"
            value={search}
            // Enter would submit the form that the preview stands in.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            onChange={(text) => {
              setSearch(text);
              setChosen(undefined);
            }}
          />
        </Flex>
      )}
      {load.error ? (
        <LoadError error={load.error} onRetry={() => load.mutate()} />
      ) : !words ? (
        <Skeleton h="xs" />
      ) : (
        <>
          {words.UnknownFields.length > 0 && (
            <Notice status="warning">
              {notMergeFields(words.UnknownFields)} The message cannot be sent like this.
            </Notice>
          )}
          {words.WouldTranslate && profile && (
            <Notice>
              <Text>
                {isTranslating && !isTranslated && !load.isLoading
                  ? `No translation could be made just now. If that happens at sending, ${profile.FirstName} gets the ${language}.`
                  : `${profile.FirstName} gets this in ${profile.Language}.`}
              </Text>
              <Button
                mt="2"
                size="xs"
                variant="outline"
                loading={isTranslating && load.isLoading}
                onClick={() => translate(!isTranslating)}
              >
                <Languages aria-hidden /> {isTranslating ? 'Show original' : 'Show translation'}
              </Button>
            </Notice>
          )}
          <Flex gap="4" wrap="wrap" justify="center" aria-busy={load.isLoading}>
            {channels.includes('Voice') && (
              <VoicePreview voice={value.VoiceContent} text={words.Voice} language={words.Language} />
            )}
            {channels.includes('SMS') && <SmsPreview text={words.Sms} />}
            {channels.includes('Email') && (
              <EmailPreview email={value.EmailContent} subject={words.Subject} html={words.Html} />
            )}
          </Flex>
        </>
      )}
      <SendTest {...props} />
    </Stack>
  );
}
