/** Overbearing on purpose: none of it may reach an embedded page. */
export const style = /* css */ `
* { font-family: 'Times New Roman', serif !important; color: #4b1d00 !important; letter-spacing: 0.4px !important; }
body { margin: 8px; background: #e8dfc0; line-height: 1.1; }
div { text-align: center; text-transform: uppercase; font-style: italic; }
h1, h2 { margin: 0; font-size: 30px !important; text-shadow: 2px 2px #fff; }
button, input, select { border: 4px outset #c0c0c0 !important; border-radius: 0 !important; background: #c0c0c0 !important; }
table, td, th { border: 3px ridge #808000 !important; }
a { color: #0000c0 !important; text-decoration: underline !important; }
header { padding: 10px 14px 0; border: 4px ridge #b08d3c; background: linear-gradient(#fff6cf, #dfc069); }
nav { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 6px; }
nav a { padding: 5px 12px; border: 3px outset #eee; background: #d4d0c8; font-weight: bold; }
nav a[aria-current='page'] { border-style: inset; background: #fff; }
.box { border: 4px inset #b08d3c; }
footer { margin-top: 10px; font-size: 13px; text-align: center; }
`;
