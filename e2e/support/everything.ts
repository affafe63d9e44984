/**
 * Edits the sample's site.yaml to switch on everything that adds to a page, such as a season that covers every day, tax
 * and a site notice. handlers/page_size_test.go makes the same edits.
 */
export function withEverything(yaml: string): string {
  const additions = {
    "\nnotices:\n": '  - {text: "The road is closed: call us", link: /contact}\n',
    "\nratings:\n": "  - {name: Sample Maps, rating: 4.7, count: 312, url: https://example.com/camp}\n",
    "\n  seasons:\n": "    - {name: Peak, from: 1 January, to: 31 December, prices: {premium-swiss-tent: 15999}}\n",
    "\n  tax:\n": "    - {up_to: 7500, percent: 5}\n    - {percent: 18}\n",
    "\n  extras:\n": "    - {name: Extra bed, price: 1500, per: night}\n",
  };
  let edited = yaml.replace(/#(coordinates|legal_name|payment_note):/g, "$1:");
  for (const [key, lines] of Object.entries(additions)) {
    if (!edited.includes(key)) throw new Error(`the sample has no ${key.trim()}`);
    edited = edited.replace(key, key + lines);
  }
  return edited;
}
