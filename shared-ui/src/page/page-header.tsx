import { Box, Link as ChakraLink, Flex, Heading, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export interface PageHeaderProps {
  title: string;
  /** One line that says what the page is for. */
  purpose?: ReactNode;
  actions?: ReactNode;
  back?: { to: string; label: string };
}

export function PageHeader({ title, purpose, actions, back }: PageHeaderProps) {
  return (
    <Flex align="flex-end" justify="space-between" gapX="6" gapY="3" wrap="wrap">
      <Box flex="1 1 18rem" minW="0">
        {back && (
          <ChakraLink asChild textStyle="sm" fontWeight="medium" minH="6" mb="1">
            <Link to={back.to}>
              <ArrowLeft size={16} aria-hidden /> {back.label}
            </Link>
          </ChakraLink>
        )}
        <Heading as="h1" size="2xl" overflowWrap="anywhere">
          {title}
        </Heading>
        {purpose && (
          <Text mt="0.5" textStyle="sm" color="fg.muted">
            {purpose}
          </Text>
        )}
      </Box>
      {actions && (
        <Flex gap="2" align="center" wrap="wrap">
          {actions}
        </Flex>
      )}
    </Flex>
  );
}
