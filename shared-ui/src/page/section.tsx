import { Box, type BoxProps, Flex, Heading, Text } from '@chakra-ui/react';
import { type ReactNode, useId } from 'react';

interface SectionProps extends BoxProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
}

/** A white surface with a heading. For one without, use `<Box layerStyle="surface">`. */
export function Section({ title, description, actions, children, ...rest }: SectionProps) {
  const id = useId();
  return (
    <Box as="section" aria-labelledby={id} layerStyle="surface" p={{ base: '4', md: '5' }} minW="0" {...rest}>
      <Flex justify="space-between" align="flex-start" gap="3" mb="4" wrap="wrap">
        <div>
          <Heading id={id} as="h2" size="md">
            {title}
          </Heading>
          {description && (
            <Text textStyle="sm" color="fg.muted">
              {description}
            </Text>
          )}
        </div>
        {actions}
      </Flex>
      {children}
    </Box>
  );
}
