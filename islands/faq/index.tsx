import { render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";

function Faq({ html }: IslandProps) {
  return render(html);
}

export default island(Faq);
