import {
  blanksIn,
  channelsOfTemplate,
  eventForTemplate,
  fillBlanks,
  type TemplateDetail,
  unfilledBlanks,
} from '@hearthline/shared-api';
import {
  Button,
  DateInput,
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
  SimpleGrid,
  Stack,
  TimeInput,
  toast,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { ChevronDown, Siren } from 'lucide-react';
import { useState } from 'react';
import MessagePreview from '../../preview/message-preview';
import { DeletedRecipients } from '../deleted-recipients';
import { draftOf } from '../draft-of';
import { TemplateFacts } from './template-facts';
import { useSendTemplate } from './use-send-template';

interface SendDialogProps {
  template: TemplateDetail;
  isNow: boolean;
  onClose: () => void;
}

export function SendDialog({ template, isNow, onClose }: SendDialogProps) {
  const time = useAccountTime();
  const [blanks, setBlanks] = useState<Record<string, string>>({});
  const [when, setWhen] = useState({ StartDate: time.today(), SendTime: '' });
  const [wasTried, setTried] = useState(false);
  const [isConfirming, setConfirming] = useState(false);
  const { send, isSending, problem } = useSendTemplate(onClose);

  const draft = { ...fillBlanks(eventForTemplate(template), blanks), ...(isNow ? { SendNow: true } : when) };
  const emergency = fillBlanks(eventForTemplate(template, true), blanks);
  const unfilled = blanksIn(draft);
  const isComplete = unfilled.length === 0 && (isNow || Boolean(when.StartDate && when.SendTime));
  const missing = (value: string, message: string) => (wasTried && !value ? message : undefined);

  function submit(isEmergency: boolean) {
    setTried(true);
    const event = isEmergency ? emergency : draft;
    if (blanksIn(event).length > 0) toast.error(unfilledBlanks(event));
    else if (isEmergency) setConfirming(true);
    else if (isComplete) void send(draft);
  }

  return (
    <Dialog
      open
      onClose={() => isSending || onClose()}
      size="xl"
      title={isNow ? 'Send Now' : 'Schedule'}
      footer={
        <>
          {problem && (
            <Notice status="error" flex="1 1 100%">
              {problem}
            </Notice>
          )}
          {isComplete && <SendForecast draft={draft} flex="1 1 16rem" />}
          <Button variant="outline" onClick={onClose} disabled={isSending}>
            Cancel
          </Button>
          <Flex gap="1px">
            <Button
              colorPalette="brand"
              borderEndRadius={isNow ? '0' : undefined}
              loading={isSending}
              onClick={() => submit(false)}
            >
              {isNow ? 'Send' : 'Schedule'}
            </Button>
            {isNow && (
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
            )}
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
          {!isNow && (
            <SimpleGrid minChildWidth="10rem" gap="3">
              <DateInput
                label="Date"
                required
                min={time.today()}
                value={when.StartDate}
                onChange={(StartDate) => setWhen({ ...when, StartDate })}
                onInvalid={() => setWhen({ ...when, StartDate: '' })}
                error={missing(when.StartDate, 'The start date is required.')}
              />
              <TimeInput
                label="Time"
                required
                hint={`${time.zone.replaceAll('_', ' ')} time`}
                value={when.SendTime}
                onChange={(SendTime) => setWhen({ ...when, SendTime })}
                onInvalid={() => setWhen({ ...when, SendTime: '' })}
                error={missing(when.SendTime, 'The send time is required.')}
              />
            </SimpleGrid>
          )}
          {blanksIn(eventForTemplate(template, isNow)).map((name) => (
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
          isSending={isSending}
          onConfirm={() => send(emergency).then(() => setConfirming(false))}
          onClose={() => setConfirming(false)}
        />
      )}
    </Dialog>
  );
}
