import { isDate, isTime, MessageForecast, SendFailure, type SendFlow } from '@hearthline/shared-messages';
import { Dialog, DialogButtons, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { TimeFields } from '../events/time-fields';

const TIME_FIELDS = /^(StartDate|SendTime)$/;

export function ScheduleDialog({ flow, onClose }: { flow: SendFlow; onClose: () => void }) {
  const { form, isBusy } = flow;
  const { StartDate, SendTime } = form.values;
  const time = useAccountTime();

  async function schedule() {
    const problems = await flow.submit();
    if (Object.keys(problems).some((path) => !TIME_FIELDS.test(path))) onClose();
  }

  return (
    <Dialog
      open
      onClose={() => isBusy || onClose()}
      title="Schedule Broadcast"
      description="It is sent once."
      footer={
        <>
          <SendFailure flow={flow} />
          <DialogButtons
            onCancel={onClose}
            cancelDisabled={isBusy}
            loading={isBusy}
            // The rest of a double click on the button that opened this may land here.
            onClick={({ detail }) => detail > 1 || schedule()}
          >
            Schedule
          </DialogButtons>
        </>
      }
    >
      <Stack gap="4">
        <TimeFields form={form} singleMonth />
        <Stack gap="1" minH="5.25rem">
          {isDate(StartDate) && isTime(SendTime) && (
            <>
              <Text fontWeight="semibold">
                {time.at(`${StartDate}T${SendTime}`).format('dddd, MMMM D, YYYY [at] h:mm A')}
              </Text>
              <MessageForecast form={form} />
            </>
          )}
        </Stack>
      </Stack>
    </Dialog>
  );
}
