import { linkWith } from "../model/places";
import { school } from "../model/server";
import type { SharedLink, Slip } from "../model/types";
import { words } from "../words";
import { Card } from "./controls";
import { Loading } from "./loading";

function QrCode({ svg }: SharedLink) {
  return (
    <img class="qr" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={words().joining.picture} />
  );
}

function Unreachable({ reachable }: SharedLink) {
  return reachable ? null : <p class="caution">{words().joining.unreachable}</p>;
}

/** A link for another device, to scan or to copy. */
export function Shared({ link }: { link: string }) {
  return (
    <Loading key={link} load={() => school.share(link)}>
      {(shared) => (
        <div class="shared">
          <QrCode {...shared} />
          <p class="link">{shared.link}</p>
          <Unreachable {...shared} />
        </div>
      )}
    </Loading>
  );
}

/** Printed, they are all that the page shows. */
export function Slips({ slips }: { slips: Slip[] }) {
  const text = words().slips;
  const load = () =>
    Promise.all(
      slips.map(async (slip) => ({ ...slip, ...(await school.share(linkWith({ code: slip.code }))) })),
    );
  return (
    <Card title={text.title} class="printed">
      <div class="actions">
        <p role="status">{text.about}</p>
        <button type="button" class="primary" onClick={() => print()}>
          {words().print}
        </button>
      </div>
      <Loading key={slips[0]?.code} load={load}>
        {(shared) => (
          <>
            {shared[0] && <Unreachable {...shared[0]} />}
            <ul class="slips">
              {shared.map((slip) => (
                <li key={slip.code}>
                  <QrCode {...slip} />
                  <div>
                    <h3>{slip.name}</h3>
                    <p>
                      {text.login} <bdi>{slip.login}</bdi>
                    </p>
                    <p>
                      {text.code} <code>{slip.code}</code>
                    </p>
                    <p class="note">
                      {text.how} {slip.link.split("#")[0]}
                    </p>
                  </div>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loading>
    </Card>
  );
}
