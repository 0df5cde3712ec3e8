import { Box, Button, HStack, Span, Stack, Text } from '@chakra-ui/react';
import { CHANNEL_MESSAGES } from '@hearthline/shared-api/delivery';
import type { Channel, EventDraft } from '@hearthline/shared-api/events';
import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHANNEL_ICONS } from '../channels';
import { Dialog } from '../feedback/dialog';
import { Checkbox } from '../form/checkbox';
import { ForecastView } from './send-forecast';
import { useForecast } from './use-forecast';

const WARNING =
  'This message will be sent to recipients using all available methods of contact, regardless of their inactivity status, do not call settings and communication preferences. This should only be used in the case of an emergency.';

function writtenFor(channel: Channel, { SMSContent, VoiceContent, EmailContent }: EventDraft) {
  if (channel === 'SMS') return SMSContent?.Content;
  if (channel === 'Email') return EmailContent && `Subject: ${EmailContent.Subject}`;
  return VoiceContent?.VoiceType === 'Recording' ? 'Your recording' : VoiceContent?.Content;
}

interface EmergencyConfirmationProps {
  draft: EventDraft;
  isSending: boolean;
  onConfirm: () => void;
  onClose: () => void;
  /** Offers "Ask people to confirm", which shows the draft's `AsksToConfirm`. */
  onAskToConfirm?: (asks: boolean) => void;
  /** What to read first, such as who gets it. */
  children?: ReactNode;
}

/** The last step before an emergency, with what each channel will say. It is open while it is mounted. */
export function EmergencyConfirmation(props: EmergencyConfirmationProps) {
  const { draft, isSending, onConfirm, onClose, onAskToConfirm, children } = props;
  const state = useForecast({ ...draft, IsEmergency: true }, 0);

  return (
    <Dialog
      open
      onClose={() => isSending || onClose()}
      role="alertdialog"
      title="Send as Emergency"
      description={WARNING}
      footer={
        <>
          {onAskToConfirm && (
            <Checkbox
              w="full"
              checked={Boolean(draft.AsksToConfirm)}
              onChange={onAskToConfirm}
              disabled={isSending}
            >
              Ask people to confirm: press 1, or reply 1
            </Checkbox>
          )}
          <Button variant="outline" onClick={onClose} disabled={isSending}>
            Cancel
          </Button>
          <Button
            colorPalette="red"
            // On a phone it lies where the button that opened it was, so the rest of a double click must not send.
            onClick={({ detail }) => detail > 1 || onConfirm()}
            loading={isSending}
            loadingText="Sending"
          >
            <Siren aria-hidden /> Send Emergency Now
          </Button>
        </>
      }
    >
      <Stack gap="3" tabIndex={0} role="group" aria-label="What will be sent">
        {children}
        <Box as="ul" borderWidth="1px" borderRadius="l2" divideY="1px">
          {(Object.keys(CHANNEL_ICONS) as Channel[]).map((channel) => {
            const Icon = CHANNEL_ICONS[channel];
            const derived = state.forecast?.Derived.find(({ Channel }) => Channel === channel)?.Text;
            const written = derived ? undefined : writtenFor(channel, draft);
            const added = state.forecast?.Added.find(({ Channel }) => Channel === channel);
            return (
              <Box as="li" key={channel} px="3" py="2">
                <HStack gap="1.5" textStyle="xs" color="fg.muted">
                  <Icon size={14} aria-hidden />
                  {CHANNEL_MESSAGES[channel]}
                  {!written && ', made from what you wrote'}
                </HStack>
                <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
                  <Span color="fg.muted">{added?.Opening}</Span>
                  <span>{derived ?? written}</span>
                  <Span color="fg.muted">{added?.Closing}</Span>
                </Text>
              </Box>
            );
          })}
        </Box>
        <ForecastView state={state} isEmergency />
      </Stack>
    </Dialog>
  );
}
