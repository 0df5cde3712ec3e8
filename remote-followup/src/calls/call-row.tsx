import { type Patient, REVIEW_REASON_LABELS, type SurveyCall } from '@hearthline/shared-api/followup';
import { Box, chakra, Flex, StatusBadge, Text } from '@hearthline/shared-ui';
import { ChevronDown, ChevronRight, Pencil } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { CallDetails } from './call-details';
import { CallStatus, isDueByHand } from './call-status';
import { useFacilityTime } from './facility-time';
import { useCallWork } from './use-call-work';

interface CallRowProps {
  patient: Patient;
  call: SurveyCall;
  /** A link leads here, or it has just been added. */
  isWanted: boolean;
  onChanged: () => void;
}

export function CallRow({ patient, call: loaded, isWanted, onChanged }: CallRowProps) {
  const work = useCallWork(loaded, onChanged);
  const { call } = work;
  const when = useFacilityTime();
  const row = useRef<HTMLLIElement>(null);
  const [isOpen, setOpen] = useState(() => isWanted || call.ReviewRequired || isDueByHand(call));
  const [wasWanted, setWasWanted] = useState(isWanted);
  if (isWanted !== wasWanted) {
    setWasWanted(isWanted);
    if (isWanted) setOpen(true);
  }
  useEffect(() => {
    if (isWanted) row.current?.scrollIntoView({ block: 'center' });
  }, [isWanted]);

  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const time = when(call.SendDateTimeUtc, call.TimeZone);
  const kind =
    call.CallType === 'Manual'
      ? 'Manual call'
      : patient.CommunicationType === 'SMS'
        ? 'Auto text survey'
        : 'Auto call';
  return (
    <chakra.li
      ref={row}
      aria-label={`${kind}, ${time}`}
      borderWidth="1px"
      borderRadius="l2"
      borderColor={call.ReviewRequired ? 'red.300' : undefined}
    >
      <chakra.button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        display="flex"
        alignItems="center"
        gap="2"
        w="full"
        px="3"
        py="2.5"
        textAlign="start"
        textStyle="sm"
        cursor="button"
        borderRadius="l2"
        focusVisibleRing="outside"
        _hover={{ bg: 'bg.muted' }}
      >
        <Chevron size={16} aria-hidden />
        <Flex as="span" flex="1" minW="0" gapX="3" gapY="1" align="center" wrap="wrap">
          <Text as="span" fontWeight="semibold">
            {time}
          </Text>
          <Text as="span" color="fg.muted" me="auto">
            {[kind, ...call.Reasons.map((reason) => REVIEW_REASON_LABELS[reason])].join(' · ')}
          </Text>
          {work.hasChanges && (
            <StatusBadge tone="warning" icon={Pencil}>
              Not saved
            </StatusBadge>
          )}
          <CallStatus call={call} />
        </Flex>
      </chakra.button>
      {isOpen && (
        <Box p="3" borderTopWidth="1px">
          <CallDetails patient={patient} work={work} onChanged={onChanged} />
        </Box>
      )}
    </chakra.li>
  );
}
