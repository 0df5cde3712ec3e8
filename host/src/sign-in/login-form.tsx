import { Box, Button, Field, Input, Stack } from '@hearthline/shared-ui/core';
import { useState } from 'react';
import type { useLoginForm } from './use-login-form';

export function LoginForm({ form }: { form: ReturnType<typeof useLoginForm> }) {
  const { refs, problems } = form;
  const [isPasswordShown, setPasswordShown] = useState(false);
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack gap="4">
        <Field.Root invalid={!!problems.userName}>
          <Field.Label>Username</Field.Label>
          <Input
            ref={refs.userName}
            name="username"
            size="lg"
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            autoFocus
            onChange={() => form.clearProblem('userName')}
          />
          <Field.ErrorText>{problems.userName}</Field.ErrorText>
        </Field.Root>
        <Field.Root invalid={!!problems.password}>
          <Field.Label>Password</Field.Label>
          <Box position="relative" w="full">
            <Input
              ref={refs.password}
              name="password"
              type={isPasswordShown ? 'text' : 'password'}
              size="lg"
              pe="16"
              autoComplete="current-password"
              autoCapitalize="none"
              spellCheck={false}
              onChange={() => form.clearProblem('password')}
            />
            <Button
              variant="ghost"
              size="xs"
              position="absolute"
              top="1.5"
              right="1.5"
              onClick={() => setPasswordShown(!isPasswordShown)}
            >
              {isPasswordShown ? 'Hide' : 'Show'}
            </Button>
          </Box>
          <Field.ErrorText>{problems.password}</Field.ErrorText>
        </Field.Root>
        <Button
          ref={refs.submitButton}
          type="submit"
          size="lg"
          mt="2"
          loading={form.isSubmitting}
          loadingText="Login"
        >
          Login
        </Button>
      </Stack>
    </form>
  );
}
