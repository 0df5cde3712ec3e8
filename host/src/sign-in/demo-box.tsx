import type { PortalConfig } from '@hearthline/shared-api/identity';
import { Box, Heading, Link, Stack, Text } from '@hearthline/shared-ui/core';

interface DemoBoxProps {
  demo: NonNullable<PortalConfig['demo']>;
  onChoose: (userName: string) => void;
}

const onNavy = { outline: '2px solid white', outlineOffset: '-2px' };

function DemoLink(props: { href: string; children: string }) {
  return <Link target="_blank" color="white" textDecoration="underline" _focusVisible={onNavy} {...props} />;
}

export function DemoBox({ demo, onChoose }: DemoBoxProps) {
  return (
    <Stack
      as="section"
      aria-labelledby="demo-heading"
      gap="3"
      p="5"
      bg="nav.hover"
      borderRadius="l3"
      textStyle="sm"
    >
      <Box>
        <Heading id="demo-heading" size="md" color="white">
          Try the demo
        </Heading>
        <Text mt="1">
          Choose a user to fill in the form. The password is always{' '}
          <Box as="code" fontFamily="mono" color="white" whiteSpace="nowrap">
            {demo.password}
          </Box>
          .
        </Text>
      </Box>
      <Box as="ul" mx="-2.5">
        {demo.users.map(({ userName, description }) => (
          <li key={userName}>
            <Box
              asChild
              w="full"
              px="2.5"
              py="1.5"
              textAlign="start"
              borderRadius="l2"
              cursor="button"
              _hover={{ bg: 'nav.active' }}
              _focusVisible={onNavy}
            >
              <button type="button" onClick={() => onChoose(userName)}>
                <Box as="span" display="block" fontWeight="medium" color="white">
                  {userName}
                </Box>{' '}
                <Box as="span" display="block" color="nav.muted">
                  {description}
                </Box>
              </button>
            </Box>
          </li>
        ))}
      </Box>
      <Text pt="3" borderTopWidth="1px" borderColor="navy.600">
        Nothing reaches a real person. Texts, calls and mail arrive on the{' '}
        <DemoLink href={demo.phoneUrl}>sandbox phone</DemoLink>.
        {demo.singleSignOn && (
          <>
            {' '}
            You can also come in from the{' '}
            <DemoLink href={demo.singleSignOn.partnerUrl}>sandbox partner</DemoLink>, which lists every other
            way in.
          </>
        )}
      </Text>
    </Stack>
  );
}
