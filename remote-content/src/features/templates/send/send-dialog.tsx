import type { TemplateDetail } from '@hearthline/shared-api/content';
import {
  BlanksFields,
  DeletedRecipients,
  EmergencyConfirmation,
  MessageForecast,
  MessagePreview,
  SendStatus,
  useFirstProblem,
  useMessageForm,
  useSendFlow,
} from '@hearthline/shared-messages';
import { Button, Dialog, Flex, Grid, IconButton, Menu, Stack } from '@hearthline/shared-ui';
import { ChevronDown, Siren } from 'lucide-react';
import { TemplateFacts } from './template-facts';

interface SendDialogProps {
  template: TemplateDetail;
  onClose: () => void;
}

export function SendDialog({ template, onClose }: SendDialogProps) {
  const form = useMessageForm({ start: { ...template, SendNow: true } });
  const flow = useSendFlow(form, { noun: 'Message', onClose });
  const root = useFirstProblem(form);
  const isSending = flow.isBusy;

  return (
    <Dialog
      open
      onClose={() => isSending || onClose()}
      size="xl"
      title="Send Now"
      footer={
        <>
          <SendStatus flow={flow} fields={/^blanks$/} />
          <MessageForecast form={form} flex="1 1 16rem" />
          <Button variant="outline" onClick={onClose} disabled={isSending}>
            Cancel
          </Button>
          <Flex gap="1px">
            <Button
              colorPalette="brand"
              borderEndRadius="0"
              loading={isSending}
              onClick={() => flow.submit()}
            >
              Send
            </Button>
            <Menu.Root
              onSelect={() => flow.submit({ IsEmergency: true })}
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
        ref={root}
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
        gap="6"
        alignItems="start"
      >
        <Stack gap="4">
          <TemplateFacts template={template} />
          <DeletedRecipients count={template.DeletedRecipients} />
          <BlanksFields form={form} />
        </Stack>
        <MessagePreview form={form} />
      </Grid>
      <EmergencyConfirmation flow={flow} />
    </Dialog>
  );
}
