import { html, nothing, type TemplateResult } from 'lit';

export interface Row {
  /** The first names the row. */
  cells: readonly string[];
  help?: string;
}

/** A heading that is empty is not read out with its cells. */
export const table = (kind: string, headings: readonly string[], rows: readonly Row[]): TemplateResult =>
  html`<table class=${kind}>
    <thead>
      <tr>
        ${headings.map((heading) => (heading ? html`<th scope="col">${heading}</th>` : html`<td></td>`))}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ cells: [name, ...values], help }) =>
          html`<tr data-balloon=${help ?? nothing}>
            <th scope="row">${name}</th>
            ${values.map((value) => html`<td>${value}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
