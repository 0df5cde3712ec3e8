import type { SystemStyleObject } from '@hearthline/shared-ui';

/** A link or button on the navigation's dark ground. */
export const row: SystemStyleObject = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '2.5',
  w: 'full',
  minH: { base: '11', lg: '8' },
  px: '2.5',
  borderRadius: 'l2',
  fontWeight: 'medium',
  textAlign: 'start',
  cursor: 'pointer',
  '& > svg': { flexShrink: 0, color: 'nav.muted' },
  _hover: { bg: 'nav.hover', color: 'white' },
  _focusVisible: { outline: '2px solid white', outlineOffset: '-2px' },
  '&[aria-current]': {
    bg: 'nav.active',
    color: 'white',
    fontWeight: 'semibold',
    '& > svg': { color: 'white' },
  },
};
