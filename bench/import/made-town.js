// Writes a made-up town of any size, as the files that a coach would download.

const METRES_A_DEGREE = 111_320;
const BLOCK_M = 125;
/** On the equator, a degree is as wide as it is high. */
const degrees = (metres) => (metres / METRES_A_DEGREE).toFixed(7);
const tagsOf = (tags) =>
  Object.entries(tags)
    .map(([key, value]) => `<tag k="${key}" v="${value}"/>`)
    .join("");

class OsmText {
  nodes = new Map();
  lines = [];
  ways = [];

  node([x, y], tags = {}) {
    const key = `${x},${y}`;
    if (!this.nodes.has(key)) {
      this.nodes.set(key, this.nodes.size + 1);
      this.lines.push(
        `<node id="${this.nodes.size}" lon="${degrees(x)}" lat="${degrees(y)}">${tagsOf(tags)}</node>`,
      );
    }
    return this.nodes.get(key);
  }

  way(points, tags) {
    const references = points.map((point) => `<nd ref="${this.node(point)}"/>`).join("");
    this.ways.push(`<way id="${this.ways.length + 1}">${references}${tagsOf(tags)}</way>`);
  }
}

/** Every fourth street is a main road of four lanes. */
const streetTags = (index) =>
  index % 4 === 0 ? { highway: "secondary", lanes: 4 } : { highway: "residential" };

/** Two streets, each with a slight bend, and nine buildings. */
function addBlock(map, column, row) {
  const [x, y] = [column * BLOCK_M, row * BLOCK_M];
  map.way(
    [
      [x, y],
      [x + BLOCK_M / 2, y + (row % 4)],
      [x + BLOCK_M, y],
    ],
    streetTags(row),
  );
  map.way(
    [
      [x, y],
      [x + (column % 4), y + BLOCK_M / 2],
      [x, y + BLOCK_M],
    ],
    streetTags(column),
  );
  for (const left of [x + 16, x + 50, x + 84]) {
    for (const bottom of [y + 16, y + 50, y + 84]) {
      const corners = [
        [0, 0],
        [26, 0],
        [26, 24],
        [12, 24],
        [12, 14],
        [0, 14],
        [0, 0],
      ];
      map.way(
        corners.map(([across, up]) => [left + across, bottom + up]),
        { building: "yes" },
      );
    }
  }
}

export function townMap(side_m) {
  const map = new OsmText();
  const blocks = Math.floor(side_m / BLOCK_M);
  const indices = [...Array(blocks).keys()];
  const places = indices.flatMap((row) => indices.map((column) => [column, row]));
  for (const [column, row] of places.filter((place) => place.every((index) => index % 4 === 0))) {
    map.node([column * BLOCK_M, row * BLOCK_M], { highway: "traffic_signals" });
  }
  for (const [column, row] of places) {
    addBlock(map, column, row);
  }
  return `<osm version="0.6">\n${map.lines.join("\n")}\n${map.ways.join("\n")}\n</osm>\n`;
}

/** Rolling land on a grid of 30 m, as an Esri .asc file that reaches well past the town. */
export function townElevation(side_m) {
  const cell_m = 30;
  const margin_m = 600;
  const cells = [...Array(Math.ceil((side_m + 2 * margin_m) / cell_m)).keys()];
  const rows = cells.map((row) =>
    cells.map((column) => (100 + 20 * Math.sin(column / 12) + 15 * Math.cos(row / 9)).toFixed(1)).join(" "),
  );
  const header = {
    ncols: cells.length,
    nrows: cells.length,
    xllcorner: degrees(-margin_m),
    yllcorner: degrees(-margin_m),
    cellsize: degrees(cell_m),
  };
  return [...Object.entries(header).map((entry) => entry.join(" ")), ...rows, ""].join("\n");
}

/** For `--bbox`: a square from the town's south-west corner. */
export const cornerBox = (side_m) => ["0", "0", degrees(side_m), degrees(side_m)].join(",");
