/** A line icon for UI that templ does not write: `import x from "lucide-static/icons/x.svg"`, then `<Icon svg={x} />`. */
export function Icon({ svg }: { svg: string }) {
  const shapes = svg.replace(/^.*?<svg[^>]*>|<\/svg>/gs, "");
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the text is a file of the icon package
  return <svg className="icon" viewBox="0 0 24 24" aria-hidden="true" dangerouslySetInnerHTML={{ __html: shapes }} />;
}
