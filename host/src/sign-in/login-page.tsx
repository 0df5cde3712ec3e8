import type { PortalConfig } from '@hearthline/shared-api/identity';
import type { SignOutReason } from '@hearthline/shared-auth';
import { Box, Button, Flex, Heading, Logo, Notice, Stack, Text } from '@hearthline/shared-ui/core';
import { useLayoutEffect } from 'react';
import { usePageTitle } from '../use-page-title';
import { DemoBox } from './demo-box';
import { destinationOf, loginAddress, noticeFor, queryValue, withRedirect } from './login-address';
import { LoginForm } from './login-form';
import { SupportBox } from './support-box';
import { useLoginForm } from './use-login-form';

interface LoginPageProps {
  signOutReason?: SignOutReason;
  config: PortalConfig;
}

export function LoginPage({ signOutReason, config: { demo, signInLinks } }: LoginPageProps) {
  usePageTitle('Login');
  useLayoutEffect(() => {
    const showAddress = () => history.replaceState(null, '', loginAddress(location, signOutReason));
    showAddress();
    // Back leads to pages of the session that has ended.
    addEventListener('popstate', showAddress);
    return () => removeEventListener('popstate', showAddress);
  }, [signOutReason]);

  const form = useLoginForm();
  const notice = noticeFor(signOutReason ?? queryValue(location.search, 'reason'));

  return (
    <Flex as="main" minH="100dvh" direction={{ base: 'column', lg: 'row' }}>
      <Flex flex="1" align="center" justify="center" px="6" py="10" bg="bg">
        <Stack w="full" maxW="sm" gap="6">
          <Logo fontSize="xl" mb="2" />
          <Box>
            <Heading as="h1" size="2xl">
              Welcome back
            </Heading>
            <Text mt="1" color="fg.muted">
              Log in to reach your community.
            </Text>
          </Box>
          {form.outcome ? (
            <Notice key={form.outcome.status} status={form.outcome.status}>
              {form.outcome.text}
            </Notice>
          ) : (
            notice && <Notice>{notice}</Notice>
          )}
          <LoginForm form={form} />
          <Button asChild size="lg" variant="outline" mt="-3">
            <a href={withRedirect('/auth-saml', destinationOf(location))}>Use single sign-on</a>
          </Button>
          <SupportBox links={signInLinks} />
        </Stack>
      </Flex>
      <Flex
        flex={{ lg: '1' }}
        display={{ base: demo ? 'flex' : 'none', lg: 'flex' }}
        align="center"
        justify="center"
        px="6"
        py="10"
        bg="nav.bg"
        color="nav.fg"
      >
        <Stack w="full" maxW="lg" gap="8">
          <Box hideBelow="lg">
            <Text textStyle="3xl" fontWeight="semibold" letterSpacing="-0.02em" color="white">
              Keep every family close.
            </Text>
            <Text mt="2" color="nav.muted">
              Reach residents, families and colleagues by voice, text and e-mail.
            </Text>
          </Box>
          {demo && <DemoBox demo={demo} onChoose={(userName) => form.fill(userName, demo.password)} />}
        </Stack>
      </Flex>
    </Flex>
  );
}
