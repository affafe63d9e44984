/**
 * Shows a line icon in markup that templ does not write. Use `import x from "lucide-static/icons/x.svg"`, and then
 * `<Icon svg={x} />`.
 */
export function Icon({ svg, className }: { svg: string; className?: string }) {
  return (
    <svg
      className={className ? `icon ${className}` : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: svg.replace(/^.*?<svg[^>]*>|<\/svg>/gs, "") }}
    />
  );
}
