import { Box, Flex, Link, Stack } from '@hearthline/shared-ui/core';
import { useState } from 'react';
import { PasswordField, PlainField, SubmitButton } from './plain-fields';
import { savedUserName } from './saved-user-name';
import type { useLoginForm } from './use-login-form';

export function LoginForm({ form }: { form: ReturnType<typeof useLoginForm> }) {
  const [saved] = useState(savedUserName);
  return (
    <form {...form.props}>
      <Stack gap="4">
        <PlainField
          form={form}
          name="username"
          label="Username"
          autoComplete="username"
          defaultValue={saved}
          autoFocus={!saved}
        />
        <PasswordField
          form={form}
          name="password"
          label="Password"
          autoComplete="current-password"
          autoFocus={Boolean(saved)}
        />
        <Flex justify="space-between" align="center" gapX="4" wrap="wrap" textStyle="sm">
          <Flex as="label" align="center" gap="2" minH="8" cursor="button">
            <Box
              asChild
              boxSize="4.5"
              accentColor="brand.600"
              focusVisibleRing="outside"
              focusRingColor="brand.600"
            >
              <input type="checkbox" name="isSaved" defaultChecked />
            </Box>
            Save User Name
          </Flex>
          <Link asChild minH="8" fontWeight="medium">
            <button type="button" onClick={form.askForReset}>
              Forgot your password?
            </button>
          </Link>
        </Flex>
        <SubmitButton form={form}>Login</SubmitButton>
      </Stack>
    </form>
  );
}
