import type { SystemStyleObject } from '@hearthline/shared-ui';
import { type DecoratedRange, type NodeEntry, Text } from 'slate';
import { type RenderElementProps, type RenderLeafProps, useSelected } from 'slate-react';
import {
  fontFamilyOf,
  isLine,
  isLink,
  isPicture,
  MARK_TAGS,
  MARKS,
  MAX_DEPTH,
  type Picture,
} from './document';
import { fieldRanges } from './normalize';
import { usePictureSource } from './use-picture-source';

const DEPTHS = Array.from({ length: MAX_DEPTH }, (_, at) => at + 1);

/** An inner item is drawn among the outer ones. It is no list-item, so that it leaves their numbers alone. */
const innerItems = Object.fromEntries(
  DEPTHS.flatMap((depth) => [
    [
      `& li[data-depth="${depth}"]`,
      { display: 'block', ms: `${depth * 1.75}rem`, counterReset: `inner${depth + 1}` },
    ],
    [`& li[data-depth="${depth}"][data-inner=numbered]`, { counterIncrement: `inner${depth}` }],
    [`& li[data-depth="${depth}"][data-inner=numbered]::before`, { content: `counter(inner${depth}) "."` }],
  ]),
);

/** Gives back what the theme's reset takes from tags, so that the text looks as it will in a mail client. */
export const documentStyle: SystemStyleObject = {
  '& :is(p, h2, ul, ol)': { mb: '3' },
  '& h2': { textStyle: 'xl', fontWeight: 'bold' },
  '& :is(ul, ol)': { ps: '7' },
  '& ul': { listStyleType: 'disc' },
  '& ol': { listStyleType: 'decimal' },
  '& li': { counterReset: 'inner1' },
  '& li[data-depth]::before': { content: '"•"', position: 'absolute', right: 'calc(100% + 0.4em)' },
  ...innerItems,
  '& em': { fontStyle: 'italic' },
  '& a': { color: 'brand.fg', textDecoration: 'underline' },
  '& img': { display: 'inline-block', maxW: 'full', verticalAlign: 'bottom' },
  '& img[data-selected]': { outline: '3px solid {colors.brand.500}' },
  '& [data-field]': { bg: 'brand.subtle', color: 'brand.fg', borderRadius: 'sm' },
};

function DrawnPicture({ attributes, children, picture }: RenderElementProps & { picture: Picture }) {
  const isSelected = useSelected();
  const { src, hasFailed } = usePictureSource(picture.url);
  return (
    <span {...attributes}>
      <span contentEditable={false}>
        <img
          src={src}
          alt={hasFailed ? 'This picture could not be loaded' : picture.alt}
          width={picture.width}
          data-selected={isSelected || undefined}
        />
      </span>
      {children}
    </span>
  );
}

const TAGS = { paragraph: 'p', heading: 'h2', item: 'li', bulleted: 'ul', numbered: 'ol' } as const;

export function drawElement(props: RenderElementProps) {
  const { attributes, children, element } = props;
  if (isPicture(element)) return <DrawnPicture {...props} picture={element} />;
  if (isLink(element))
    return (
      <a {...attributes} href={element.url} title={element.url} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  const Tag = TAGS[element.type];
  return (
    <Tag
      {...attributes}
      {...(isLine(element) && { 'data-depth': element.depth, 'data-inner': element.inner })}
      style={{ position: 'relative', textAlign: isLine(element) ? element.align : undefined }}
    >
      {children}
    </Tag>
  );
}

export function drawLeaf({ attributes, children, leaf }: RenderLeafProps) {
  const marked = MARKS.filter((mark) => leaf[mark]).reduce(
    (inner, mark) => {
      const Tag = MARK_TAGS[mark];
      return <Tag>{inner}</Tag>;
    },
    <>{children}</>,
  );
  return (
    <span
      {...attributes}
      data-field={leaf.isField}
      style={leaf.font && { fontFamily: fontFamilyOf(leaf.font) }}
    >
      {marked}
    </span>
  );
}

export function highlightFields([node, path]: NodeEntry): DecoratedRange[] {
  if (!Text.isText(node)) return [];
  return fieldRanges(node.text).map(([start, end]) => ({
    anchor: { path, offset: start },
    focus: { path, offset: end },
    isField: true,
  }));
}
