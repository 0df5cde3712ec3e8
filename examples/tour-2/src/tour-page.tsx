import { useGate } from '@hearthline/shared-auth';
import {
  Badge,
  Center,
  Link as ChakraLink,
  Heading,
  Page,
  SimpleGrid,
  Stack,
  Text,
} from '@hearthline/shared-ui';
import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { type Stop, STOPS } from './stops';

function StopCard({ icon: Icon, title, text, link, gate, user }: Stop) {
  const mayTry = useGate(gate);
  return (
    <Stack as="li" layerStyle="surface" p="5" gap="2" textStyle="sm">
      <Center boxSize="10" mb="1" borderRadius="l2" bg="brand.subtle" color="brand.fg">
        <Icon size={20} aria-hidden />
      </Center>
      <Heading as="h2" size="md">
        {title}
      </Heading>
      <Text flex="1" color="fg.muted">
        {text}
      </Text>
      {!mayTry && <Text fontWeight="medium">Sign in as {user} to try this.</Text>}
      {mayTry && link && (
        <ChakraLink asChild fontWeight="medium" minH="6" alignSelf="start">
          <Link to={link.path}>
            {link.label} <ArrowRight size={16} aria-hidden />
          </Link>
        </ChakraLink>
      )}
    </Stack>
  );
}

export default function TourPage() {
  return (
    <Page
      title="Demo tour"
      purpose="Things to try. Everyone here is invented, and no message leaves this computer."
      actions={
        <Badge size="lg" colorPalette="brand">
          Version 2
        </Badge>
      }
    >
      <SimpleGrid as="ul" columns={{ base: 1, md: 2, xl: 3 }} gap="4">
        {STOPS.map((stop) => (
          <StopCard key={stop.title} {...stop} />
        ))}
      </SimpleGrid>
    </Page>
  );
}
