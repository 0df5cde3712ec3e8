/** A Date is written as its UTC fields show it, since a workbook knows no zones. */
export type Cell = string | number | Date | null;

export type SheetColumn = [heading: string, width: number];

const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
export const SPREADSHEET_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Places in the cellXfs of STYLES. Text has Excel's leading apostrophe, so it stays text even when it is edited. */
const STYLE = { text: 1, heading: 2, time: 3 };
const STYLES = `<styleSheet xmlns="${MAIN}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="m/d/yyyy h:mm AM/PM"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** Excel calls a workbook with a longer cell damaged. */
const LONGEST_CELL = 32_767;
const CUT = '… (cut: too long for a cell)';
const DAYS_TO_1970 = 25_569;
const DAY_MS = 86_400_000;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
// What XML cannot hold is written _xHHHH_, and so is an underscore that would be read as the start of one.
const UNSAFE = /[&<>"\uFFFE\uFFFF]|(?![\t\n\r])\p{Cc}|_(?=x[\dA-Fa-f]{4}_)/gu;
const escape = (text: string) =>
  text.replace(
    UNSAFE,
    (sign) => ENTITIES[sign] ?? `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

const letters = (index: number): string =>
  (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function cellXml(cell: Cell, at: string, textStyle: number): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'number') return `<c r="${at}"><v>${cell}</v></c>`;
  if (typeof cell !== 'string')
    return `<c r="${at}" s="${STYLE.time}"><v>${cell.getTime() / DAY_MS + DAYS_TO_1970}</v></c>`;
  const text = cell.length > LONGEST_CELL ? cell.slice(0, LONGEST_CELL - CUT.length) + CUT : cell;
  return `<c r="${at}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escape(text)}</t></is></c>`;
}

export function rowXml(cells: Cell[], row: number, textStyle = STYLE.text): string {
  return `<row r="${row}">${cells.map((cell, index) => cellXml(cell, letters(index) + row, textStyle)).join('')}</row>`;
}

export function sheetStart(columns: SheetColumn[]): string {
  const widths = columns.map(
    ([, width], index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const headings = columns.map(([heading]) => heading);
  return `${PROLOG}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>${rowXml(headings, 1, STYLE.heading)}`;
}

export const SHEET_END = '</sheetData></worksheet>';

export const sheetPath = (number: number) => `xl/worksheets/sheet${number}.xml`;

function relationships(targets: [type: string, path: string][]): string {
  const each = targets.map(
    ([type, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATION}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** Every file of a workbook but its sheets. */
export function workbookParts(sheetNames: string[]): [path: string, xml: string][] {
  const paths = sheetNames.map((_, index) => sheetPath(index + 1));
  const typed = (path: string, type: string) =>
    `<Override PartName="/${path}" ContentType="${SPREADSHEET_TYPE}.${type}+xml"/>`;
  const sheets = sheetNames.map(
    (name, index) => `<sheet name="${escape(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  return Object.entries({
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${typed('xl/workbook.xml', 'sheet.main')}${typed('xl/styles.xml', 'styles')}${paths.map((path) => typed(path, 'worksheet')).join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...paths.map((path): [string, string] => ['worksheet', path.slice('xl/'.length)]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
  }).map(([path, xml]) => [path, PROLOG + xml]);
}
