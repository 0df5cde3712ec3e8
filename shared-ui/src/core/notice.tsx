import { Box, Flex, type FlexProps, Text } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const LOOKS = {
  info: { palette: 'brand', Icon: Info },
  success: { palette: 'green', Icon: CircleCheck },
  warning: { palette: 'orange', Icon: TriangleAlert },
  error: { palette: 'red', Icon: CircleAlert },
};

interface NoticeProps extends Omit<FlexProps, 'title'> {
  status?: keyof typeof LOOKS;
  title?: ReactNode;
}

/** A message in the flow of a page. An error is announced at once, the others politely. */
export function Notice({ status = 'info', title, children, ...rest }: NoticeProps) {
  const { palette, Icon } = LOOKS[status];
  return (
    <Flex
      role={status === 'error' ? 'alert' : 'status'}
      colorPalette={palette}
      gap="2.5"
      px="3.5"
      py="3"
      textStyle="sm"
      bg="colorPalette.subtle"
      color="colorPalette.fg"
      borderWidth="1px"
      borderColor="colorPalette.emphasized"
      borderRadius="l2"
      {...rest}
    >
      <Icon size={18} style={{ flexShrink: 0, marginTop: 1 }} aria-hidden />
      <Box flex="1" minW="0" overflowWrap="anywhere">
        {title && <Text fontWeight="semibold">{title}</Text>}
        {children}
      </Box>
    </Flex>
  );
}
