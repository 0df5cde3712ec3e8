import {
  MessageForecast,
  type MessageValues,
  type SendFlow,
  SendStatus,
  useRecipientNames,
} from '@hearthline/shared-messages';
import { Box, Button, Flex, Text } from '@hearthline/shared-ui';
import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAsEmergency } from './use-as-emergency';

export const NOW = { SendNow: true };

const FIELDS =
  /^(Subject|Content|Channels|GroupIds|blanks|StartDate|SendTime|EmailContent\.(Display|From|ReplyTo))$/;

interface BroadcastBarProps {
  flow: SendFlow;
  /** What the primary button changes as it sends. */
  forecastOf?: Partial<MessageValues>;
  /** A dialog above it says why a send failed. */
  isCovered?: boolean;
  onReload?: () => void;
  /** The ordinary buttons. */
  children: ReactNode;
}

/** What sending will do, and the ways to do it. It names the groups, since a ticked one may be out of sight. */
export function BroadcastBar({ flow, forecastOf, isCovered, onReload, children }: BroadcastBarProps) {
  const { form } = flow;
  const names = useRecipientNames(form.values);
  const asEmergency = useAsEmergency(form.values);
  return (
    <>
      {!isCovered && <SendStatus flow={flow} fields={FIELDS} onReload={onReload} />}
      {/* The room is kept free, so that an answer does not move the tick boxes from under the pointer. */}
      <Box w="full" minH={{ md: '5.25rem' }}>
        {names && (
          <Text textStyle="sm" color="fg.muted">
            To {names}
          </Text>
        )}
        <MessageForecast form={form} changes={forecastOf} />
      </Box>
      <Button
        variant="outline"
        colorPalette="red"
        color="red.fg"
        me="auto"
        w={{ base: 'full', sm: 'auto' }}
        onClick={() => asEmergency().then(flow.submit)}
        disabled={flow.isBusy}
      >
        <Siren aria-hidden /> Send as Emergency
      </Button>
      <Flex
        gap={{ base: '2', sm: '3' }}
        wrap="wrap"
        smDown={{ w: 'full', '& > *': { flex: 'auto', px: '2' } }}
      >
        {children}
      </Flex>
    </>
  );
}
