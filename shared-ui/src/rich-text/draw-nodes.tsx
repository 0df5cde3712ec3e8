import type { SystemStyleObject } from '@hearthline/shared-ui';
import { type DecoratedRange, type NodeEntry, Text } from 'slate';
import { type RenderElementProps, type RenderLeafProps, useSelected } from 'slate-react';
import { fontFamilyOf, isLine, isLink, isPicture, MARK_TAGS, MARKS, type Picture } from './document';
import { fieldRanges } from './normalize';
import { usePictureSource } from './use-picture-source';

/** Gives back what the theme's reset takes from tags, so that the text looks as it will in a mail client. */
export const documentStyle: SystemStyleObject = {
  '& :is(p, h2, ul, ol)': { mb: '3' },
  '& h2': { textStyle: 'xl', fontWeight: 'bold' },
  '& :is(ul, ol)': { ps: '7' },
  '& ul': { listStyleType: 'disc' },
  '& ol': { listStyleType: 'decimal' },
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
