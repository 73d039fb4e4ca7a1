import { SheetBody, SheetHeading } from "../../screens/sheet/sheet-body";
import { people } from "../model/server";
import { Heading } from "../parts/controls";
import { Loading } from "../parts/loading";
import { timeOf, words } from "../words";

export function SheetScreen({ id }: { id: string }) {
  const text = words().attempts;
  return (
    <Loading load={() => people.sheet(id)}>
      {({ sheet, finished_at }) => (
        <>
          <Heading title={text.sheet}>
            <button type="button" onClick={() => history.back()}>
              {text.back}
            </button>
            <a class="button" href={`./?replay=${id}`}>
              {text.replay}
            </a>
            <button type="button" class="primary" onClick={() => print()}>
              {words().print}
            </button>
          </Heading>
          <article class="sheet printed">
            <SheetHeading sheet={sheet} />
            <SheetBody sheet={sheet} />
            <footer>
              <p>{timeOf(finished_at)}</p>
              <p class="signature">{text.signature}</p>
            </footer>
          </article>
        </>
      )}
    </Loading>
  );
}
