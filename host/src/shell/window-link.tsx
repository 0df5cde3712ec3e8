import { Box, chakra, type SystemStyleObject, VisuallyHidden } from '@hearthline/shared-ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { row } from './navigation-row';

interface WindowLinkProps {
  href: string;
  label: string;
  icon: ReactNode;
  /** For a narrow place, with no room for the arrow. */
  compact?: boolean;
}

const narrow: SystemStyleObject = { w: 'auto', px: '2', gap: '1.5', textStyle: 'xs', whiteSpace: 'nowrap' };

export function WindowLink({ href, label, icon, compact }: WindowLinkProps) {
  return (
    <chakra.a href={href} target="_blank" rel="noopener" css={compact ? [row, narrow] : row}>
      {icon}
      <Box as="span" flex="1">
        {label} <VisuallyHidden>(opens in a new tab)</VisuallyHidden>
      </Box>
      {!compact && <ArrowUpRight size={14} aria-hidden />}
    </chakra.a>
  );
}
