import { chakra, Stack } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';

interface NameListProps {
  summary: string;
  label: string;
  isWarning: boolean;
  children: ReactNode;
}

/** A line of a forecast that opens to show whom it means. */
export function NameList({ summary, label, isWarning, children }: NameListProps) {
  return (
    <details>
      <chakra.summary
        w="fit-content"
        py="0.5"
        cursor="pointer"
        fontWeight="medium"
        color={isWarning ? 'orange.fg' : 'brand.700'}
        focusRing="outside"
      >
        {summary}
      </chakra.summary>
      <Stack
        role="group"
        aria-label={label}
        tabIndex={0}
        gap="2"
        mt="1"
        p="3"
        maxH="min(11rem, 25dvh)"
        overflowY="auto"
        bg="bg.subtle"
        borderWidth="1px"
        borderRadius="l2"
      >
        {children}
      </Stack>
    </details>
  );
}

interface NamesProps {
  people: { ProfileId: string; FirstName: string; LastName: string; remark: string }[];
  total: number;
}

export function Names({ people, total }: NamesProps) {
  if (people.length === 0) return null;
  return (
    <ul>
      {people.map(({ ProfileId, FirstName, LastName, remark }) => (
        <li key={ProfileId}>
          <chakra.span fontWeight="medium" color="fg">
            {FirstName} {LastName}:
          </chakra.span>{' '}
          {remark}
        </li>
      ))}
      {total > people.length && <li>and {(total - people.length).toLocaleString('en-US')} more</li>}
    </ul>
  );
}
