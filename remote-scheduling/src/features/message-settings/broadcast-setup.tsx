import { Button, Flex, SimpleGrid, Stack, Text, TimeField, useWatch } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { type SettingsFields, SettingsForm } from './settings-form';

const NAMES = ['QuietBeginTime', 'QuietEndTime'] as const;

function QuietHours({ form }: { form: SettingsFields }) {
  const { control } = form;
  const time = useAccountTime();
  const [begin, end] = useWatch({ control, name: NAMES });
  const clock = (text: string) => time.formatTime(`2000-01-01T${text}`);
  const isWindow = [begin, end].every((text) => /^\d\d:\d\d$/.test(text ?? '')) && begin !== end;

  function clear() {
    for (const name of NAMES) form.setValue(name, '', { shouldDirty: true });
    form.clearErrors();
  }

  return (
    <>
      <Flex gap="4" align="start" wrap="wrap">
        <SimpleGrid columns={2} gap="4" flex="0 1 24rem">
          <TimeField control={control} name="QuietBeginTime" label="Quiet from" />
          <TimeField control={control} name="QuietEndTime" label="Quiet until" />
        </SimpleGrid>
        {(begin || end) && (
          <Button variant="outline" mt={{ sm: '1.625rem' }} onClick={clear}>
            No quiet hours
          </Button>
        )}
      </Flex>
      <Stack gap="1" textStyle="sm">
        <Text fontWeight="medium" role="status">
          {begin && end && isWindow
            ? `Calls and texts wait from ${clock(begin)} until ${clock(end)}${end < begin ? ' the next day' : ''}, and then go out.`
            : !begin && !end && 'There are no quiet hours: calls and texts go out at any hour.'}
        </Text>
        <Text color="fg.muted">E-mail and emergencies never wait. Times are the account’s.</Text>
      </Stack>
    </>
  );
}

export default function BroadcastSetup() {
  return (
    <SettingsForm
      title="Default quiet hours"
      description="They hold for everyone whose profile has no do-not-call window of its own."
      names={[...NAMES]}
      savedText="The quiet hours are saved."
      fields={(form) => <QuietHours form={form} />}
    />
  );
}
