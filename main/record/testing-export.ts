/** An export cut down to the columns that an earlier one had. No cell that was added since has a comma in it. */
export function inColumnsOf(earlier: string, text: string): string {
  const [had, has] = [earlier, text].map((csv) => csv.slice(0, csv.indexOf('\r')).split(',').length);
  return text.replace(new RegExp(`(,[^,\r]*){${(has ?? 0) - (had ?? 0)}}\r\n`, 'g'), '\r\n');
}
