// React spells these attributes differently from HTML. Every other name is used unchanged.
const reactSpellings = `accept-charset accessKey allowFullScreen autoCapitalize autoComplete autoCorrect autoFocus autoPlay
  clip-path clip-rule colSpan contentEditable controlsList crossOrigin dateTime disablePictureInPicture
  disableRemotePlayback encType enterKeyHint fetchPriority fill-opacity fill-rule formAction formEncType formMethod
  formNoValidate formTarget hrefLang inputMode itemProp itemScope itemType maxLength minLength noValidate playsInline
  popoverTarget popoverTargetAction readOnly referrerPolicy rowSpan spellCheck srcLang srcSet stop-color
  stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-opacity stroke-width tabIndex text-anchor`;

const toCamelCase = (name: string) => name.replace(/-./g, (pair) => pair.slice(1).toUpperCase());

const propNames = new Map([
  ["class", "className"],
  ["for", "htmlFor"],
  ...reactSpellings.split(/\s+/).map((name) => [name.toLowerCase(), toCamelCase(name)] as const),
]);

// In HTML these attributes are true when they are present. React would treat their empty value as false.
const booleanProps = new Set(
  `allowFullScreen autoFocus autoPlay checked controls default disabled disablePictureInPicture disableRemotePlayback
  formNoValidate hidden inert itemScope loop multiple muted noValidate open playsInline readOnly required reversed
  selected`.split(/\s+/),
);

/**
 * Converts an HTML attribute to the name and value of a React prop. An input gets a default value, so that the browser
 * keeps what the visitor has typed.
 */
export function toProp(tag: string, attribute: string, value: string): [string, string | boolean] {
  const name = propNames.get(attribute) ?? attribute;
  if (tag === "input" && name === "value") return ["defaultValue", value];
  if (tag === "input" && name === "checked") return ["defaultChecked", true];
  return [name, booleanProps.has(name) || value];
}
