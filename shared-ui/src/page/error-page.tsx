import { Button, Center, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { Compass, Lock, RotateCw, ServerCrash } from 'lucide-react';
import { Link } from 'react-router-dom';
import { SupportContact } from './support-contact';

const PAGES = {
  403: {
    Icon: Lock,
    title: 'Access denied',
    message:
      'You do not have permission to open this page. An administrator of your account can give you access.',
  },
  404: {
    Icon: Compass,
    title: 'Page not found',
    message:
      "We couldn't find the item you were looking for. The address may be mistyped, or the item removed.",
  },
  500: {
    Icon: ServerCrash,
    title: 'Something went wrong',
    message: 'The fault is on our side. Please try again in a moment.',
  },
};

interface ErrorPageProps {
  status: keyof typeof PAGES;
  title?: string;
  message?: string;
  onRetry?: () => unknown;
}

export function ErrorPage({ status, title, message, onRetry }: ErrorPageProps) {
  const page = PAGES[status];
  return (
    <Stack align="center" gap="2" px="6" py={{ base: '16', md: '28' }} textAlign="center">
      <Center boxSize="16" mb="3" borderRadius="full" bg="brand.100" color="brand.700">
        <page.Icon size={28} aria-hidden />
      </Center>
      <Heading as="h1" size="2xl">
        {title ?? page.title}
      </Heading>
      <Text color="fg.muted" maxW="md">
        {message ?? page.message}
      </Text>
      {status === 403 && <SupportContact />}
      <HStack mt="4">
        {onRetry && (
          <Button onClick={() => onRetry()}>
            <RotateCw aria-hidden /> Retry
          </Button>
        )}
        <Button asChild variant="outline">
          <Link to="/">Go to the start page</Link>
        </Button>
      </HStack>
    </Stack>
  );
}
