import { channelsOfTemplate, eventForTemplate, type TemplateDetail } from '@hearthline/shared-api/content';
import { blanksIn, fillBlanks, unfilledBlanks } from '@hearthline/shared-api/events';
import {
  Button,
  Dialog,
  EmergencyConfirmation,
  Field,
  Flex,
  Grid,
  IconButton,
  Input,
  Menu,
  Notice,
  SendForecast,
  Stack,
  toast,
} from '@hearthline/shared-ui';
import { ChevronDown, Siren } from 'lucide-react';
import { useState } from 'react';
import MessagePreview from '../../../preview/message-preview';
import { DeletedRecipients } from '../deleted-recipients';
import { draftOf } from '../draft-of';
import { TemplateFacts } from './template-facts';
import { useSendTemplate } from './use-send-template';

interface SendDialogProps {
  template: TemplateDetail;
  onClose: () => void;
}

export function SendDialog({ template, onClose }: SendDialogProps) {
  const [blanks, setBlanks] = useState<Record<string, string>>({});
  const [AsksToConfirm, setAsksToConfirm] = useState(false);
  const [IgnoresQuietHours, setIgnoresQuietHours] = useState(false);
  const [wasTried, setTried] = useState(false);
  const [isConfirming, setConfirming] = useState(false);
  const { send, isSending, problem } = useSendTemplate(onClose);

  const draft = { ...fillBlanks(eventForTemplate(template), blanks), SendNow: true, IgnoresQuietHours };
  const emergency = { ...draft, IsEmergency: true, AsksToConfirm };
  const unfilled = blanksIn(draft);

  function submit(isEmergency: boolean) {
    setTried(true);
    if (unfilled.length > 0) toast.error(unfilledBlanks(draft));
    else if (isEmergency) setConfirming(true);
    else void send(draft);
  }

  return (
    <Dialog
      open
      onClose={() => isSending || onClose()}
      size="xl"
      title="Send Now"
      footer={
        <>
          {problem && !isConfirming && (
            <Notice status="error" flex="1 1 100%">
              {problem}
            </Notice>
          )}
          {unfilled.length === 0 && (
            <SendForecast draft={draft} onIgnoreQuietHours={setIgnoresQuietHours} flex="1 1 16rem" />
          )}
          <Button variant="outline" onClick={onClose} disabled={isSending}>
            Cancel
          </Button>
          <Flex gap="1px">
            <Button
              colorPalette="brand"
              borderEndRadius="0"
              loading={isSending}
              onClick={() => submit(false)}
            >
              Send
            </Button>
            <Menu.Root
              onSelect={() => submit(true)}
              positioning={{ strategy: 'fixed', placement: 'top-end' }}
            >
              <Menu.Trigger asChild>
                <IconButton
                  colorPalette="brand"
                  borderStartRadius="0"
                  aria-label="More ways to send"
                  disabled={isSending}
                >
                  <ChevronDown />
                </IconButton>
              </Menu.Trigger>
              <Menu.Positioner>
                <Menu.Content>
                  <Menu.Item value="emergency" color="fg.error">
                    <Siren size={16} aria-hidden /> Send as Emergency
                  </Menu.Item>
                </Menu.Content>
              </Menu.Positioner>
            </Menu.Root>
          </Flex>
        </>
      }
    >
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
        gap="6"
        alignItems="start"
      >
        <Stack gap="4">
          <TemplateFacts template={template} />
          <DeletedRecipients count={template.DeletedRecipients} />
          {blanksIn(eventForTemplate(template)).map((name) => (
            <Field.Root key={name} required invalid={wasTried && unfilled.includes(name)}>
              <Field.Label>Fill in: {name}</Field.Label>
              <Input
                autoComplete="off"
                value={Object.hasOwn(blanks, name) ? blanks[name] : ''}
                onChange={({ target }) => setBlanks({ ...blanks, [name]: target.value })}
              />
              <Field.ErrorText>This blank must be filled in.</Field.ErrorText>
            </Field.Root>
          ))}
        </Stack>
        <MessagePreview
          channels={channelsOfTemplate(draft)}
          value={draftOf(draft)}
          language={template.SourceLanguage}
          location={template.Location}
          recipients={{ GroupIds: template.GroupIds, ProfileIds: template.ProfileIds }}
        />
      </Grid>
      {isConfirming && (
        <EmergencyConfirmation
          draft={emergency}
          onAskToConfirm={setAsksToConfirm}
          isSending={isSending}
          // It stays open after a failure, since Send beneath it would try again as an ordinary message.
          onConfirm={() => send(emergency)}
          onClose={() => setConfirming(false)}
        >
          {problem && <Notice status="error">{problem}</Notice>}
        </EmergencyConfirmation>
      )}
    </Dialog>
  );
}
