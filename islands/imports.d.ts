// assets/scripts.ts bundles an imported stylesheet on its own and gives its URL, relative to the script.
declare module "*.css" {
  const url: string;
  export default url;
}

declare module "*.svg" {
  const text: string;
  export default text;
}
