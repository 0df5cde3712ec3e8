import { chakra, type SystemStyleObject } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

const ROW: SystemStyleObject = {
  ...{
    display: 'flex',
    flexDirection: 'column',
    gap: '1',
    w: 'full',
    px: '4',
    py: '3',
    textAlign: 'start',
    textStyle: 'sm',
  },
  ...{ cursor: 'button', overflowWrap: 'anywhere', borderStartWidth: '3px', borderColor: 'transparent' },
  _hover: { bg: 'bg.muted' },
  _focusVisible: { outline: '2px solid', outlineColor: 'brand.solid', outlineOffset: '-2px' },
  '&[aria-current=true]': { bg: 'brand.subtle', borderColor: 'brand.solid' },
};

interface ChoiceRowProps {
  isChosen: boolean;
  onChoose: () => void;
  /** Makes it a link, where there is no room for a pane. */
  to?: string;
  children: ReactNode;
}

/** A row of a list that fills the pane beside it. */
export function ChoiceRow({ isChosen, onChoose, to, children }: ChoiceRowProps) {
  return (
    <chakra.li borderBottomWidth="1px">
      {to ? (
        <chakra.a asChild css={ROW}>
          <Link to={to}>{children}</Link>
        </chakra.a>
      ) : (
        <chakra.button type="button" css={ROW} aria-current={isChosen} onClick={onChoose}>
          {children}
        </chakra.button>
      )}
    </chakra.li>
  );
}
