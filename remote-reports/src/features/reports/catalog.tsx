import type { ReportDetail } from '@hearthline/shared-api/reports';
import { Box, Link as TextLink, Section, Stack, Text } from '@hearthline/shared-ui';
import { Link } from 'react-router-dom';
import { type CatalogEntry, USAGE_GROUP, USAGE_PATH } from './catalog-groups';
import { useCatalog } from './use-catalog';

function Entry({ title, description, path }: CatalogEntry) {
  return (
    <Box as="li" position="relative" mx="-2" px="2" py="1.5" borderRadius="l2" _hover={{ bg: 'bg.subtle' }}>
      <TextLink
        asChild
        textStyle="sm"
        fontWeight="semibold"
        _after={{ content: '""', position: 'absolute', inset: 0 }}
      >
        <Link to={path}>{title}</Link>
      </TextLink>
      <Text textStyle="sm" color="fg.muted">
        {description}
      </Text>
    </Box>
  );
}

const usageLink = (
  <TextLink asChild textStyle="sm" minH="6">
    <Link to={USAGE_PATH}>All usage reports</Link>
  </TextLink>
);

export function Catalog({ reports }: { reports: ReportDetail[] }) {
  return (
    <Box columnCount={{ base: 1, md: 2, xl: 3 }} columnGap="4">
      {useCatalog(reports).map(({ heading, entries }) => (
        <Section
          key={heading}
          title={heading}
          actions={heading === USAGE_GROUP && usageLink}
          mb="4"
          breakInside="avoid"
        >
          <Stack as="ul" gap="0" mt="-2">
            {entries.map((entry) => (
              <Entry key={entry.path} title={entry.title} description={entry.description} path={entry.path} />
            ))}
          </Stack>
        </Section>
      ))}
    </Box>
  );
}
