import type { CampOptions } from "./camp.ts";

const titles = [
  "Camel safari at sunrise",
  "Weddings and celebrations",
  "Food",
  "How to reach us from Jaisalmer",
  "Stargazing",
  "Groups and travel agents",
  "Folk music",
  "Diwali offer",
];

const tents = ["Maharaja Royal Heritage Family Suite Tent", "Dune View Honeymoon Tent", "Mud Cottage"].map(
  (name, i) => `  - {name: ${name}, price: ${125000 / 5 ** i}, guests: ${4 - i}, image: images/tent-premium.jpg}\n`,
);

const seasons = ["January", "February", "March", "April", "August", "September", "October", "November"].map(
  (month, i) =>
    `    - {name: Festival of ${month}, from: 3 ${month}, to: 9 ${month}, prices: {Mud Cottage: ${6000 + i}, Deluxe Swiss Tent: 7999}}\n`,
);

/** Lines to add to the sample's site.yaml, each under the line that it follows. */
const additions = {
  "\n  - hi\n": "  - fr\n",
  "\nnotices:\n": `  - text: The road from Jaisalmer is being repaired, so please allow half an hour more for the drive.
  - {text: "Three nights for the price of two, all through Diwali.", link: /page-8}
`,
  "\nratings:\n": ["Sample Maps", "Sample Adviser", "SampleBookingPlatform.example"]
    .map((name) => `  - {name: ${name}, rating: 4.7, count: 12345, url: https://example.com/us}\n`)
    .join(""),
  "\ntents:\n": tents.join(""),
  "\n  seasons:\n": `${seasons.join("")}    - {name: Weekends, days: [Friday, Saturday], prices: {Premium Swiss Tent: 14999}}
    - {name: New Year, from: 20 December, to: 2 January, min_nights: 2, prices: {Premium Swiss Tent: 19999}}
`,
  "\n  sold_out:\n": "    - {from: 14 February 2090, to: 14 February 2090, tents: [Deluxe Swiss Tent]}\n",
  "\n  tax:\n": "    - {up_to: 7500, percent: 5}\n    - {percent: 18}\n",
  "\n  albums:\n": `    - {name: Tents and verandas, photos: [images/tent-premium.jpg, gallery-images/TRSDC-03.jpg]}
    - {name: Food, photos: [gallery-images/TRSDC-07.jpg]}
`,
};

function enlargeSiteYaml(yaml: string): string {
  let edited = yaml;
  for (const [key, lines] of Object.entries(additions)) edited = edited.replace(key, key + lines);
  return edited
    .replace("short_name: Thar Royal Sands", "short_name: Thar Royal Sands Heritage")
    .replace("tagline: Desert Camp", "tagline: Luxury Desert Camp and Spa");
}

const files: Record<string, string> = {
  "translations/fr.yaml": "texts:\n  - {original: Food, text: Cuisine}\n",
};
for (const [i, title] of titles.entries()) {
  const isOnHome = title === "Diwali offer";
  files[`pages/page-${i + 1}.md`] = `---\ntitle: ${title}\nmenu: header\nhome: ${isOnHome}\n---\nA sample page.\n`;
}

/**
 * A site with eight pages in the header, six tents, ten seasons, two site notices, three ratings, long names and
 * three languages.
 */
export const largeSite: CampOptions = { site: enlargeSiteYaml, files };
