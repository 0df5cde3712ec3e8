import type { BaseEditor } from 'slate';
import type { HistoryEditor } from 'slate-history';
import type { ReactEditor } from 'slate-react';

/** Those that mail clients have without a download, each with its fallback. */
const FONTS = {
  Arial: 'sans-serif',
  'Comic Sans MS': 'cursive',
  'Courier New': 'monospace',
  Georgia: 'serif',
  'Lucida Sans Unicode': 'sans-serif',
  Tahoma: 'sans-serif',
  'Times New Roman': 'serif',
  'Trebuchet MS': 'sans-serif',
  Verdana: 'sans-serif',
} as const;
export type Font = keyof typeof FONTS;
export const FONT_NAMES = Object.keys(FONTS) as Font[];
export const fontFamilyOf = (font: Font) => `${font}, ${FONTS[font]}`;

export const MARK_TAGS = { bold: 'strong', italic: 'em', underline: 'u', strike: 's' } as const;
export type Mark = keyof typeof MARK_TAGS;
export const MARKS = Object.keys(MARK_TAGS) as Mark[];

export type Marks = Partial<Record<Mark, true>> & { font?: Font };
export type Words = Marks & { text: string };

export interface Link {
  type: 'link';
  url: string;
  children: Inline[];
}
export interface Picture {
  type: 'image';
  url: string;
  alt: string;
  width?: number;
  children: Words[];
}
export type Inline = Words | Link | Picture;

/** Left is the absence of one. */
export type Alignment = 'center' | 'right';
export interface Line {
  type: 'paragraph' | 'heading' | 'item';
  align?: Alignment;
  /** Of an item within another: how many lists are around its own, and the kind of its own. */
  depth?: number;
  inner?: List['type'];
  children: Inline[];
}
export const MAX_DEPTH = 3;

export interface List {
  type: 'bulleted' | 'numbered';
  children: Line[];
}
export type Block = Line | List;

declare module 'slate' {
  interface CustomTypes {
    Editor: BaseEditor & ReactEditor & HistoryEditor;
    Element: Block | Link | Picture;
    Text: Words & { isField?: true };
  }
}

const typeOf = (node: object) => ('type' in node ? String(node.type) : '');
export const isLine = (node: object): node is Line => ['paragraph', 'heading', 'item'].includes(typeOf(node));
export const isList = (node: object): node is List => ['bulleted', 'numbered'].includes(typeOf(node));
export const isLink = (node: object): node is Link => typeOf(node) === 'link';
export const isPicture = (node: object): node is Picture => typeOf(node) === 'image';

export const emptyLine = (): Line => ({ type: 'paragraph', children: [{ text: '' }] });
