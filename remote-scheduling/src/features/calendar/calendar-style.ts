import type { SystemStyleObject } from '@hearthline/shared-ui';

/** FullCalendar's classic theme in our tokens. */
export const calendarStyle: SystemStyleObject = {
  textStyle: 'sm',
  '--fc-classic-primary': 'colors.brand.600',
  '--fc-classic-today': 'color-mix(in srgb, var(--chakra-colors-brand-600) 5%, transparent)',
  '--fc-classic-now': 'colors.brand.600',
  '--fc-classic-background': 'colors.bg',
  '--fc-classic-faint': 'colors.gray.50',
  '--fc-classic-muted': 'colors.gray.100',
  '--fc-classic-strong': 'colors.gray.200',
  '--fc-classic-foreground': 'colors.fg',
  '--fc-classic-faint-foreground': 'colors.fg.subtle',
  '--fc-classic-muted-foreground': 'colors.fg.muted',
  '--fc-classic-border': 'colors.border',
  '--fc-classic-strong-border': 'colors.border.emphasized',
  '& .day-header': { py: '1.5', fontWeight: 'medium', color: 'fg.muted' },
  '& .day-header.today': { color: 'brand.700', fontWeight: 'semibold' },
  '& .more-link': { minW: '24px !important', minH: '24px !important' },
  '& .slot-label': { textStyle: 'xs', color: 'fg.muted' },
  '& .list-day': { textStyle: 'sm', fontWeight: 'semibold', px: '4' },
};
