import { defineConfig } from '@chakra-ui/react';

function named<Value>(values: Record<string, Value>) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
}

const SHADES = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900];

function shades(colors: string) {
  return named(
    Object.fromEntries(colors.split(' ').map((color, index) => [String(SHADES[index]), color] as const)),
  );
}

/** What `colorPalette="name"` draws with. Every text and ground pair here meets WCAG AA. */
function palette(name: string) {
  const shade = (step: number) => `{colors.${name}.${step}}`;
  return named({
    contrast: '#fff',
    fg: shade(700),
    subtle: shade(name === 'gray' ? 100 : 50),
    muted: shade(name === 'gray' ? 200 : 100),
    emphasized: shade(name === 'gray' ? 300 : 200),
    border: shade(300),
    solid: shade(600),
    focusRing: '{colors.brand.600}',
  });
}

const colors = {
  brand: shades('#EEF3FF #DCE6FD #BCCFFB #8FAEF6 #5C87EE #3267E5 #0F4CDB #0C3DB0 #0E338A #102C6B'),
  gray: shades('#F6F7F9 #EEF0F4 #E1E5EB #CBD1DB #848E9F #667085 #525C6F #3A4356 #252D3D #151B28'),
  navy: shades('#F0F4FB #DCE4F3 #BDCAE3 #9AACCE #7188B3 #4A6293 #2D4573 #1E335C #142649 #0C1A36'),
  green: shades('#ECF9F1 #D2F0DE #A7E0BF #6FC897 #3BAA70 #1E9058 #137A48 #0F633B #0E4F31 #0B3D27'),
  orange: shades('#FFF7E8 #FDEBC6 #FAD792 #F3BC57 #E39C24 #C47E0B #9C6005 #7F4D07 #663E0B #4F310B'),
  red: shades('#FEF1F0 #FDDEDB #FABDB7 #F4928A #E96258 #DA3F34 #C4281E #A22018 #811D17 #651A16'),
  teal: shades('#EAF8F9 #CDEEF1 #9EDDE3 #63C3CE #2FA4B3 #148998 #0B7381 #0B5D69 #0D4A54 #0C3A42'),
  purple: shades('#F5F1FE #E9E0FC #D5C4F9 #B99DF2 #9B73E8 #8353DB #6F3BC8 #5A2EA5 #482783 #392166'),
};

const STEPS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24];
const steps = named(Object.fromEntries(STEPS.map((step) => [step, `${step / 4}rem`])));

const TEXT_SIZES = {
  xs: ['0.75rem', '1rem'],
  sm: ['0.875rem', '1.25rem'],
  md: ['1rem', '1.5rem'],
  lg: ['1.125rem', '1.75rem'],
  xl: ['1.25rem', '1.875rem'],
  '2xl': ['1.5rem', '2rem'],
  '3xl': ['1.875rem', '2.375rem'],
  '4xl': ['2.25rem', '2.75rem'],
};
const textSizes = Object.entries(TEXT_SIZES);

// A font is declared for a whole document, so in another site's page it needs a name of its own.
const INTER = '"Hearthline Inter", system-ui, -apple-system, "Segoe UI", sans-serif';

/** The product's tokens. They are written out because importing Chakra's brings every recipe to the sign-in page. */
export const tokenConfig = defineConfig({
  globalCss: {
    html: { color: 'fg', bg: 'bg.subtle', fontFamily: 'body', lineHeight: '1.5', colorPalette: 'gray' },
    ':where(html, :host)': { '--global-font-body': 'fonts.body', '--global-color-border': 'colors.border' },
    '*::placeholder': { color: 'fg.subtle' },
    '*::selection': { bg: colors.brand[200]?.value, color: colors.gray[900]?.value },
    ':focus-visible': { outline: '2px solid {colors.brand.600}', outlineOffset: '2px' },
    '[tabindex="-1"]:focus-visible': { outline: 'none' },
  },
  theme: {
    breakpoints: { sm: '480px', md: '768px', lg: '1024px', xl: '1280px', '2xl': '1536px' },
    keyframes: { spin: { to: { transform: 'rotate(360deg)' } } },
    layerStyles: {
      disabled: { value: { opacity: '0.5', cursor: 'not-allowed' } },
      surface: { value: { bg: 'bg.panel', borderWidth: '1px', borderRadius: 'l3', boxShadow: 'surface' } },
    },
    textStyles: named(
      Object.fromEntries(textSizes.map(([name, [fontSize, lineHeight]]) => [name, { fontSize, lineHeight }])),
    ),
    tokens: {
      colors: { ...colors, white: { value: '#fff' } },
      fonts: named({ body: INTER, heading: INTER, mono: 'ui-monospace, Menlo, Consolas, monospace' }),
      fontSizes: named(Object.fromEntries(textSizes.map(([name, [size = '']]) => [name, size]))),
      fontWeights: named({ normal: '400', medium: '500', semibold: '600', bold: '700' }),
      spacing: steps,
      sizes: {
        ...steps,
        ...named({ full: '100%', xs: '20rem', sm: '24rem', md: '28rem', lg: '32rem', xl: '36rem' }),
      },
      radii: named({
        sm: '0.25rem',
        md: '0.375rem',
        lg: '0.5rem',
        xl: '0.75rem',
        '2xl': '1rem',
        full: '9999px',
      }),
      shadows: named({ surface: '0 1px 2px rgb(21 27 40 / 0.04)' }),
      durations: named({ moderate: '200ms', slowest: '500ms' }),
      cursor: named({ button: 'pointer', checkbox: 'pointer', menuitem: 'pointer' }),
    },
    semanticTokens: {
      radii: named({ l1: '{radii.sm}', l2: '{radii.lg}', l3: '{radii.xl}' }),
      colors: {
        ...Object.fromEntries(Object.keys(colors).map((name) => [name, palette(name)])),
        bg: named({
          DEFAULT: '#fff',
          panel: '#fff',
          subtle: '{colors.gray.50}',
          muted: '{colors.gray.100}',
          emphasized: '{colors.gray.200}',
        }),
        fg: named({
          DEFAULT: '{colors.gray.900}',
          muted: '{colors.gray.600}',
          subtle: '{colors.gray.500}',
          error: '{colors.red.600}',
          warning: '{colors.orange.700}',
          success: '{colors.green.700}',
        }),
        border: named({
          DEFAULT: '{colors.gray.200}',
          muted: '{colors.gray.100}',
          emphasized: '{colors.gray.300}',
          control: '{colors.gray.400}',
          error: '{colors.red.600}',
        }),
        nav: named({
          bg: '{colors.navy.900}',
          hover: '{colors.navy.800}',
          active: '{colors.navy.700}',
          fg: '{colors.navy.100}',
          muted: '{colors.navy.300}',
        }),
      },
    },
  },
});
