import { Box, Flex, Heading, HStack, Logo, Spinner, Stack, Text } from '@hearthline/shared-ui/core';
import type { ReactNode } from 'react';
import { usePageTitle } from '../use-page-title';

interface CardPageProps {
  heading: string;
  /** For the browser's tab, where the heading is too long for it. */
  title?: string;
  description?: ReactNode;
  /** Puts a spinner beside the heading. */
  isBusy?: boolean;
  /** Stands under the card, for a way out. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** The frame of a page outside the shell. */
export function CardPage({ heading, title = heading, description, isBusy, footer, children }: CardPageProps) {
  usePageTitle(title);
  return (
    <Flex as="main" minH="100dvh" align="center" justify="center" px="4" py="10">
      <Stack w="full" maxW="md" gap="6">
        <Logo fontSize="xl" alignSelf="center" />
        <Stack gap="5" p={{ base: '5', md: '8' }} bg="bg" borderWidth="1px" borderRadius="l3">
          <Box aria-live="polite">
            <HStack gap="3">
              {isBusy && <Spinner color="brand.600" flexShrink="0" />}
              <Heading as="h1" size="xl">
                {heading}
              </Heading>
            </HStack>
            {description && (
              <Text mt="1.5" textStyle="sm" color="fg.muted" overflowWrap="anywhere">
                {description}
              </Text>
            )}
          </Box>
          {children}
        </Stack>
        {footer && <Flex justify="center">{footer}</Flex>}
      </Stack>
    </Flex>
  );
}
