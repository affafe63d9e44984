// Importing a stylesheet gives its URL, relative to the script. assets/scripts.ts bundles each such stylesheet
// separately.
declare module "*.css" {
  const url: string;
  export default url;
}

// Importing an SVG file gives its markup.
declare module "*.svg" {
  const text: string;
  export default text;
}
